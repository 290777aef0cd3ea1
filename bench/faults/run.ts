import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { PermissionFlagsBits } from 'discord.js';
import { COLLECTIONS } from '../../src/collections.js';
import { GAMES } from '../../src/games/index.js';
import { CHANNELS } from '../../src/manager/channel/record.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { OUTBOXES } from '../../src/manager/outbox/outbox.js';
import { RATINGS } from '../../src/manager/results/ratings.js';
import { HOUR } from '../../src/manager/time.js';
import { FIXTURES } from '../../src/manager/tournament/fixture.js';
import { FORMATS, TOURNAMENTS } from '../../src/manager/tournament/record.js';
import { type Guild, StandIn } from '../../src/playground/standin/index.js';
import { Random } from '../../src/sdk/random.js';
import { Store } from '../../src/store/store.js';
import type { StoreKind } from '../suite.js';
import { Club, MILESTONES } from './club.js';
import { Contests, PROGRAM_SECRET } from './contests.js';
import type { Database } from './database.js';
import { type Evidence, type Sighting, sightingOf } from './evidence.js';
import type { Group, Venue } from './group.js';
import { type Life, waitFor } from './life.js';
import { type Mishap, mishapsFor, type Scene } from './mishaps.js';
import { Party } from './party.js';
import { postgresIn } from './postgres.js';
import { Processes } from './processes.js';
import { redisIn } from './redis.js';
import { sqliteIn } from './sqlite.js';
import { Table } from './table.js';

const DATABASES = { sqlite: sqliteIn, redis: redisIn, postgres: postgresIn };
/** Few enough to finish matches at the same moment, and enough for most results to be under the daily limit. */
const MEMBERS = ['Ann', 'Bob', 'Cyd', 'Dee', 'Eve', 'Fay', 'Gus', 'Hal'];
const TURNS_MS = 3500;
const PATIENCE_MS = 120_000;
/** A Beans match is cut short this many times before a life lasts until its verdict. */
const KILLS_IN_A_CONTEST = 2;
/** With two processes, one kill in this many ends both. */
const KILLS_PER_OUTAGE = 4;

type Card = [name: string, strike: Mishap];

export interface Plan {
  readonly seed: string;
  readonly store: StoreKind;
  /** An SQLite file is for one. */
  readonly processes: number;
  readonly kills: number;
  readonly channelsPerGame: number;
  readonly killsPerContest: number;
  /** Ends the kills early. The run still recovers, and is checked. */
  readonly enough?: AbortSignal;
  readonly onKill?: (kills: number, evidenceSoFar: () => Promise<Evidence>) => unknown;
}

export interface Report {
  readonly evidence: Evidence;
  readonly kills: number;
  /** How often each fault struck. */
  readonly struck: ReadonlyMap<string, number>;
  /** Interactions that were unanswered at the moment of a kill. */
  readonly cutShort: number;
  /** Lives that ended before they were killed. */
  readonly crashes: number;
  readonly faultsEndedAt: number;
}

/** Plays every game against the real bot process through one fault after another, and gathers the evidence. */
export async function faultRun(plan: Plan): Promise<Report> {
  const folder = await mkdtemp(join(tmpdir(), 'tourelle-faults-'));
  const database = await DATABASES[plan.store](folder);
  const discord = await StandIn.start({ keep: 300 });
  const env = { DISCORD_TOKEN: discord.token, DISCORD_API_URL: discord.apiUrl, STORE_URL: database.url };
  const processes = new Processes(plan.processes, folder, env);
  try {
    return await new FaultRun(plan, discord, database, processes).play();
  } finally {
    await processes.end('SIGKILL');
    await Promise.all([discord.close(), database.close()]);
    await rm(folder, { recursive: true, force: true });
  }
}

class FaultRun {
  readonly #guild: Guild;
  readonly #venue: Venue;
  readonly #parties: Party[];
  readonly #clubs: Club[];
  readonly #tables: Table[];
  readonly #contests: Contests;
  readonly #random: Random;
  readonly #sightings: Sighting[] = [];
  readonly #struck = new Map<string, number>();
  #deck: Card[] = [];
  #cutShort = 0;

  constructor(
    private readonly plan: Plan,
    discord: StandIn,
    private readonly database: Database,
    private readonly processes: Processes,
  ) {
    const store = new Store(database.backend, COLLECTIONS);
    const guild = discord.addGuild();
    const members = MEMBERS.map((username) => discord.addMember(guild, { username }));
    this.#guild = guild;
    this.#venue = { discord, store, members, asked: [], deals: [] };
    this.#random = new Random(plan.seed);
    this.#parties = Array.from({ length: plan.channelsPerGame }, () => GAMES)
      .flat()
      .map((game, index) => new Party(this.#venue, discord.addChannel(guild), game, new Random(plan.seed, index)));
    const manager = discord.addMember(guild, { username: 'Max' });
    manager.permissions |= PermissionFlagsBits.ManageEvents;
    this.#clubs = FORMATS.map(
      (format) => new Club(this.#venue, discord.addChannel(guild), format, manager, new Random(plan.seed, format)),
    );
    this.#tables = Array.from(
      { length: plan.channelsPerGame },
      (_, index) => new Table(this.#venue, discord.addChannel(guild), new Random(plan.seed, `table ${index}`)),
    );
    this.#contests = new Contests(this.#venue, discord.addChannel(guild));
    discord.on('change', (change) => {
      if (change.type === 'message' && !change.message.deleted) this.#sightings.push(sightingOf(change.message));
    });
  }

  get #groups(): Group[] {
    return [...this.#parties, ...this.#clubs, ...this.#tables];
  }

  async play(): Promise<Report> {
    const { plan } = this;
    let kills = 0;
    while (kills < plan.kills && !plan.enough?.aborted) {
      const life = await this.processes.begin();
      const livesToVerdict = plan.killsPerContest - 1 - (kills % plan.killsPerContest);
      if (livesToVerdict === KILLS_IN_A_CONTEST) await this.#contests.book();
      await (livesToVerdict === 0 ? this.#killAtVerdict() : this.#killInPlay(life));
      kills++;
      await plan.onKill?.(kills, () => this.#evidence([]));
    }
    const faultsEndedAt = Date.now();
    const evidence = await this.#evidence(await this.#recover());
    return {
      evidence,
      kills,
      struck: this.#struck,
      cutShort: this.#cutShort,
      crashes: this.processes.crashes,
      faultsEndedAt,
    };
  }

  /** For Beans, the dangerous moment is between the rating, whose commit deletes the booking, and the post. */
  async #killAtVerdict(): Promise<void> {
    const judged = async (): Promise<boolean> => !(await this.#contests.current());
    await waitFor(judged, PATIENCE_MS, 20);
    await this.#kill();
  }

  async #kill(): Promise<void> {
    await delay(this.#random.below(40));
    this.#cutShort += this.#groups.reduce((sum, { underWay }) => sum + underWay, 0);
    await this.processes.end('SIGKILL', this.#random.below(KILLS_PER_OUTAGE) === 0 ? undefined : 1);
  }

  /** One fault, then the kill: half the time while the fault still holds. */
  async #killInPlay(life: Life): Promise<void> {
    const [random, parties, groups] = [this.#random, this.#parties, this.#groups];
    if (this.#deck.length === 0) this.#deck = random.shuffled(Object.entries(mishapsFor(this.database)));
    const [name, strike] = this.#deck.pop() as Card;
    const answered = (): number => parties.reduce((sum, party) => sum + party.answered, 0);
    const turns = (count: number): Promise<boolean> => {
      const goal = answered() + count;
      return waitFor(() => answered() >= goal, TURNS_MS);
    };
    const playing = Promise.all(groups.map((group) => group.playThrough(life)));
    const scene: Scene = { discord: this.#venue.discord, database: this.database, life, groups, random, turns };
    await turns(random.below(4));
    const lift = await strike(scene);
    this.#struck.set(name, (this.#struck.get(name) ?? 0) + 1);
    const lifted = random.below(2) === 0;
    if (lifted) {
      await lift();
      await turns(1 + random.below(6));
      await this.#nextMilestone();
    }
    await this.#kill();
    if (!lifted) await lift();
    await playing;
    await this.#contests.current();
  }

  /** So that the kill falls between two steps of a tournament, or in the second. */
  async #nextMilestone(): Promise<void> {
    const kind = this.#random.pick(MILESTONES);
    const read = (): Promise<number[]> => Promise.all(this.#clubs.map(async (club) => (await club.milestones())[kind]));
    const before = await read();
    await waitFor(async () => (await read()).some((count, index) => count > (before[index] ?? 0)), TURNS_MS, 15);
  }

  /** A last life with no faults, after the longest lease. Gives the channels where play cannot go on. */
  async #recover(): Promise<string[]> {
    const groups = [...(await this.#withThreads()), ...this.#clubs, ...this.#tables];
    await this.processes.end('SIGKILL');
    const life = await this.processes.begin(HOUR);
    const quiet = (): Promise<boolean> => this.#isQuiet();
    await waitFor(quiet, PATIENCE_MS, 50);
    const going = await Promise.all(groups.map((group) => group.goesOn(life, PATIENCE_MS)));
    await waitFor(quiet, PATIENCE_MS, 50);
    await this.processes.end('SIGTERM');
    return groups.filter((_, index) => !going[index]).map(({ channel }) => channel.id);
  }

  /** The outboxes are read last, since the other work ends by adding to them. */
  async #isQuiet(): Promise<boolean> {
    const channels = await Promise.all((await this.#withThreads()).map((party) => party.read()));
    if (channels.some(({ match }) => match?.computerLease) || (await this.#contests.current())) return false;
    for await (const _ of this.#venue.store.list(OUTBOXES, [this.#guild.id])) return false;
    return true;
  }

  /** A game asked for again, in a channel that has just become busy, begins in a thread. */
  async #withThreads(): Promise<Party[]> {
    const { discord, store } = this.#venue;
    const parties = [...this.#parties];
    for await (const { id } of store.list(CHANNELS, [this.#guild.id])) {
      const thread = discord.channel(id[1] ?? '');
      const parent = this.#parties.find(({ channel }) => channel.id === thread?.parentId);
      if (thread && parent) parties.push(new Party(this.#venue, thread, parent.game, this.#random));
    }
    return parties;
  }

  async #evidence(stuck: string[]): Promise<Evidence> {
    const { store, asked, deals } = this.#venue;
    const evidence: Evidence = {
      ...{ asked, deals, sightings: this.#sightings, matches: [], ratings: [], tournaments: [], fixtures: [] },
      ...{ bookings: [...this.#contests.seen], secrets: [PROGRAM_SECRET], stuck },
      tables: this.#tables.flatMap(({ seen }) => [...seen]),
    };
    for await (const { data: match } of store.list(MATCHES, [this.#guild.id]))
      evidence.matches.push({ channelId: match.place.channelId, match });
    for await (const { id, data: rating } of store.list(RATINGS, [this.#guild.id]))
      evidence.ratings.push({ game: id[1] ?? '', rating });
    for await (const { data } of store.list(TOURNAMENTS, [this.#guild.id])) evidence.tournaments.push(data);
    for await (const { data } of store.list(FIXTURES, [this.#guild.id])) evidence.fixtures.push(data);
    return evidence;
  }
}

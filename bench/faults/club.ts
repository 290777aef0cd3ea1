import { GAMES } from '../../src/games/index.js';
import { CHANNELS } from '../../src/manager/channel/record.js';
import { MATCHES, type Match } from '../../src/manager/match/record.js';
import { findTournament } from '../../src/manager/tournament/find.js';
import { type FORMATS, isUnfinished, type Pairing, type Tournament } from '../../src/manager/tournament/record.js';
import type { Channel, Exchange, Member } from '../../src/playground/standin/index.js';
import { Random } from '../../src/sdk/random.js';
import { Group, type Venue } from './group.js';
import type { Life } from './life.js';
import { Room, TURNS_TO_BE_RATED } from './room.js';

type Format = (typeof FORMATS)[number];

const GAMES_FOR_TWO = GAMES.filter(({ rules }) => rules.seats === 2);
/** With byes and without. A round robin of more would outlast most runs. */
const SIZES: Readonly<Record<Format, readonly number[]>> = {
  knockout: [3, 4, 5, 6, 8],
  'round-robin': [3, 4],
  swiss: [4, 5, 6],
};
const ENDINGS = ['rated', 'rated', 'resigned at once', 'drawn'] as const;

/** A thread is opened, a match has ended, or its result is counted. */
export const MILESTONES = ['opened', 'ended', 'counted'] as const;
export type Milestone = (typeof MILESTONES)[number];

/** Members who hold one tournament after another in a channel, all in one format. */
export class Club extends Group {
  readonly #room: Room;

  constructor(
    venue: Venue,
    readonly channel: Channel,
    private readonly format: Format,
    private readonly manager: Member,
    random: Random,
  ) {
    super(venue, random);
    this.#room = new Room(venue, channel, random);
  }

  /** Its tournament must be played to the end. */
  async goesOn(life: Life, ms: number): Promise<boolean> {
    for (const end = performance.now() + ms; performance.now() < end && life.alive; ) {
      if ((await this.#read())?.stage === 'over') return true;
      await this.step(life, false);
    }
    return false;
  }

  /** How far its tournaments have got, by each of the moments at which a kill could do most harm. */
  async milestones(): Promise<Record<Milestone, number>> {
    const { pairings = [] } = (await this.#read()) ?? {};
    const ended = (await this.#matchesOf(pairings)).filter(({ ending }) => ending).length;
    const counted = pairings.filter(({ result }) => result).length;
    return { opened: this.venue.discord.threads(this.channel).length, ended, counted };
  }

  protected async next(mayBeginAnother: boolean): Promise<() => (Exchange | undefined)[]> {
    const tournament = await this.#read();
    if (!tournament || !isUnfinished(tournament)) return () => (mayBeginAnother || !tournament ? [this.#create()] : []);
    if (tournament.stage === 'open') return () => this.#signUp(tournament);
    const matches = await this.#matchesOf(tournament.pairings);
    return () => matches.flatMap((match) => (match.ending ? [] : this.#play(match)));
  }

  /** The latest of each that is yet to be counted. */
  async #matchesOf(pairings: readonly Pairing[]): Promise<Match[]> {
    const { guildId = '' } = this.channel;
    const open = pairings.filter(({ result }) => !result);
    const found = await Promise.all(open.map(({ matchId = '' }) => this.venue.store.get(MATCHES, [guildId, matchId])));
    return found.filter((match) => match !== undefined);
  }

  async #read(): Promise<Tournament | undefined> {
    const { store } = this.venue;
    const { guildId = '', id } = this.channel;
    return findTournament(store, guildId, (await store.get(CHANNELS, [guildId, id]))?.tournamentId);
  }

  #create(): Exchange {
    const options = { game: this.random.pick(GAMES_FOR_TWO).id, format: this.format };
    return this.venue.discord.command(this.manager, this.channel, 'tournament create', options);
  }

  /** All join at once, and the manager then types the command twice. */
  #signUp({ id, entrants }: Tournament): (Exchange | undefined)[] {
    const { discord, members } = this.venue;
    const random = new Random(id);
    const wanted = random.shuffled(members).slice(0, random.pick(SIZES[this.format]));
    const missing = wanted.filter((member) => !entrants.some(({ player }) => player.id === member.id));
    if (missing.length > 0) return missing.map((member) => this.#room.click(member, `enter:${id}`));
    return [1, 2].map(() => discord.command(this.manager, this.channel, 'tournament start'));
  }

  #play(match: Match): (Exchange | undefined)[] {
    const room = new Room(this.venue, this.venue.discord.channel(match.place.channelId) as Channel, this.random);
    const ending = new Random(match.id).pick(ENDINGS);
    if (ending === 'drawn') return room.draw(match);
    return [room.turn(match, true, ending !== 'rated' || Math.min(...match.turns) >= TURNS_TO_BE_RATED)];
  }
}

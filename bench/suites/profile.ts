import { gunzipSync } from 'node:zlib';
import { blox } from '../../src/games/blox/index.js';
import { MATCHES, type Match } from '../../src/manager/match/record.js';
import type { Player } from '../../src/manager/members/players.js';
import { countMatch } from '../../src/manager/results/profile-counts.js';
import { countResult } from '../../src/manager/results/ratings.js';
import { awardTrophy } from '../../src/manager/results/trophies.js';
import { newId } from '../../src/manager/step.js';
import { HOUR } from '../../src/manager/time.js';
import type { Channel, Member } from '../../src/playground/standin/index.js';
import { FILE_LIMIT } from '../../src/playground/standin/messages/rules.js';
import type { Game } from '../../src/sdk/contract.js';
import { Random } from '../../src/sdk/random.js';
import { unusedId } from '../load/copies.js';
import { mediansInTurn } from '../load/median.js';
import { Rig } from '../load/rig.js';
import type { Row, Run } from '../suite.js';

const FEW = 100;
const MANY = 10_000;
const A_COMMIT = 50;
const MATCHES_AN_OPPONENT = 20;
const MATCHES_A_TROPHY = 25;
/** So many different games lie further apart in the export than gzip looks back. */
const DIFFERENT_GAMES = 100;
const WARM_UP = 5;
const EXPORT_TIMEOUT_MS = 600_000;

type Played = Pick<Match, 'state' | 'moves'>;

function playedOut({ rules }: Game, { state: start }: Match, random: Random): Played {
  const played: Played = { state: start, moves: [] };
  while (!rules.outcome(played.state)) {
    const [seat = 0] = rules.waitingOn(played.state);
    const legal = rules.legalMoves(rules.view(played.state, seat));
    const move = legal[random.below(legal.length)];
    const next = rules.play(played.state, seat, move, random);
    if (!next.ok) throw new Error('A legal move was refused');
    played.state = next.value;
    played.moves.push([seat, rules.makeMove(move)]);
  }
  return played;
}

/** A server where one member has finished `size` whole games of Blox, some of them against the asker. */
class Club {
  readonly #channel: Channel;
  readonly #member: Member;
  readonly #asker: Member;

  constructor(
    readonly rig: Rig,
    private readonly size: number,
  ) {
    const guild = rig.discord.addGuild();
    this.#channel = rig.discord.addChannel(guild);
    this.#member = rig.discord.addMember(guild, { username: 'member' });
    this.#asker = rig.discord.addMember(guild, { username: 'asker' });
  }

  async fill(random: Random): Promise<void> {
    const { manager, channels } = this.rig;
    const model = channels[0] && (await manager.read(channels[0].place)).match;
    if (!model) throw new Error('There is no match to copy');
    const games = Array.from({ length: DIFFERENT_GAMES }, () => playedOut(manager.games.get(blox.id), model, random));
    const place = { guildId: this.#member.guildId, channelId: this.#channel.id };
    const playerOf = (id: string): Player => ({ id, name: `m${id.slice(-6)}`, username: `m${id.slice(-6)}` });
    const member = playerOf(this.#member.id);
    const opponents = [this.#asker.id, ...Array.from({ length: this.size / MATCHES_AN_OPPONENT }, unusedId)];
    for (let from = 0; from < this.size; from += A_COMMIT) {
      await manager.store.transact(async (transaction) => {
        for (let index = from; index < from + A_COMMIT; index++) {
          const [id, at] = [newId(), manager.now() - (this.size - index) * HOUR];
          const players = [member, playerOf(opponents[index % opponents.length] ?? '')];
          const ranks = random.below(2) ? [1, 2] : [2, 1];
          const standings = players.map((player, seat) => ({ player, rank: ranks[seat] ?? 1 }));
          const { ratings } = await countResult(transaction, [place.guildId, blox.id], standings, at, true);
          const { state, moves: untimed } = games[index % games.length] as Played;
          let movedAt = at - HOUR;
          const moves = untimed.map(([seat, move]): Match['moves'][number] => {
            movedAt += random.below(30_000);
            return [seat, move, movedAt];
          });
          const ending = { reason: 'rules', at, ratings } as const;
          const match = { ...model, id, place, players, state, moves, movedAt, clocks: [], ranks, ending };
          transaction.put(MATCHES, [place.guildId, id], match);
          await countMatch(transaction, match);
          const trophy = { id, game: blox.id, name: `Cup ${index}`, entrants: 8, at, place, wasPublic: true };
          if (index % MATCHES_A_TROPHY === 0) await awardTrophy(transaction, member, { ...trophy, rank: 1 });
        }
      });
    }
  }

  /** Milliseconds from the command to a picture that counts every match. */
  async ask(): Promise<number> {
    const before = performance.now();
    const exchange = this.rig.discord.command(this.#asker, this.#channel, 'profile', { player: this.#member });
    const isWhole = ({ description = '' }): boolean => description.includes(`\n${this.size} matches`);
    await this.rig.discord.until(() => exchange.messages.some(({ attachments }) => attachments.some(isWhole)));
    return performance.now() - before;
  }

  async exportRow(): Promise<Row> {
    const { discord } = this.rig;
    const before = performance.now();
    const exchange = discord.command(this.#member, this.#channel, 'privacy export');
    await discord.until(() => exchange.messages.some(({ content }) => /everything/.test(content)), EXPORT_TIMEOUT_MS);
    const seconds = (performance.now() - before) / 1000;
    const parts = exchange.messages.flatMap(({ attachments }) => attachments.map(({ data }) => data));
    const records = parts.flatMap((data) => JSON.parse(gunzipSync(data).toString()).records as { kind: string }[]);
    const matches = records.filter(({ kind }) => kind === 'archive').length;
    if (matches !== this.size) throw new Error(`The export has ${matches} matches of ${this.size}`);
    const sizes = parts.map(({ length }) => length);
    const inMebibytes = (bytes: number): string => (bytes / 2 ** 20).toFixed(2);
    return {
      measure: `Largest part of an export of ${this.size} matches, beside the upload limit`,
      value: Math.max(...sizes) / FILE_LIMIT,
      unit: '×',
      atMost: 1,
      detail: `${sizes.map(inMebibytes).join(' + ')} MiB against ${inMebibytes(FILE_LIMIT)}, in ${seconds.toFixed(0)} s; whole games of Blox`,
    };
  }
}

export default async function* profile({ full, seed }: Run): AsyncIterable<Row> {
  const open = async (size: number): Promise<Club> => new Club(await Rig.open({ servers: 1, channels: 1 }, seed), size);
  const [small, large] = [await open(FEW), await open(MANY)];
  try {
    for (const club of [small, large]) {
      await club.fill(new Random(seed));
      await club.rig.start();
    }
    const rounds = full ? 200 : 40;
    const [few, many] = await mediansInTurn(
      () => small.ask(),
      () => large.ask(),
      { warmUp: WARM_UP, rounds },
    );
    yield {
      measure: `\`/profile\`, ${MANY} matches beside ${FEW}`,
      value: many / few,
      unit: '×',
      atMost: 2,
      detail: `${many.toFixed(1)} against ${few.toFixed(1)} ms; medians of ${rounds}, asked by an opponent`,
    };
    yield await large.exportRow();
    for (const { rig } of [small, large]) await rig.verify();
  } finally {
    await Promise.all([small.rig.close(), large.rig.close()]);
  }
}

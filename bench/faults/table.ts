import { points } from '../../src/games/points/index.js';
import { CHANNELS } from '../../src/manager/channel/record.js';
import { LOBBIES, type Lobby } from '../../src/manager/lobby/record.js';
import { MATCHES, type Match } from '../../src/manager/match/record.js';
import { remainingSeats } from '../../src/manager/match/seats.js';
import type { Channel, Exchange } from '../../src/playground/standin/index.js';
import { Random } from '../../src/sdk/random.js';
import { Group, type Venue } from './group.js';
import type { Life } from './life.js';
import { Room, TURNS_TO_BE_RATED } from './room.js';

const SIZES = [3, 3, 4, 5, 6];
const STARTS = ['when full', 'when full', 'by its author', 'with a computer'] as const;

/** Members who sit down at one table of 1000 points after another, in a channel or its threads. */
export class Table extends Group {
  /** The id of every table that was seen waiting, which its match takes. */
  readonly seen = new Set<string>();
  readonly #unfinished = new Set<string>();

  constructor(
    venue: Venue,
    readonly channel: Channel,
    random: Random,
  ) {
    super(venue, random);
  }

  /** Each of its tables must be played to the end. */
  async goesOn(life: Life, ms: number): Promise<boolean> {
    for (const end = performance.now() + ms; performance.now() < end && life.alive; ) {
      await this.step(life, false);
      if (this.seen.size > 0 && this.#unfinished.size === 0) return true;
    }
    return false;
  }

  protected async next(mayBeginAnother: boolean): Promise<() => (Exchange | undefined)[]> {
    const { store } = this.venue;
    const { guildId = '', id: channelId } = this.channel;
    const { lobbyId, otherLobbyIds = [] } = (await store.get(CHANNELS, [guildId, channelId])) ?? {};
    for (const id of [lobbyId ?? [], otherLobbyIds].flat())
      for (const ids of [this.seen, this.#unfinished]) ids.add(id);
    const acts: (() => (Exchange | undefined)[])[] = [];
    for (const id of this.#unfinished) {
      const lobby = await store.get(LOBBIES, [guildId, id]);
      const match = await store.get(MATCHES, [guildId, id]);
      if (match && !match.ending) acts.push(() => [this.#play(match)]);
      else if (lobby) acts.push(() => this.#fill(lobby));
      else this.#unfinished.delete(id);
    }
    if (acts.length === 0 && (mayBeginAnother || this.seen.size === 0)) return () => [this.#open()];
    return () => acts.flatMap((act) => act());
  }

  #open(): Exchange {
    const { venue, random } = this;
    const options = { players: random.pick(SIZES), thread: random.below(2) === 0 };
    return venue.discord.command(random.pick(venue.members), this.channel, `${points.id} challenge`, options);
  }

  /** More members tap Join at once than there are seats, and the author's taps race with theirs. */
  #fill({ id, table, challenger, starting }: Lobby): (Exchange | undefined)[] {
    if (!table || starting) return [];
    const room = new Room(this.venue, this.channel, this.random);
    const author = room.member(challenger.id);
    const standing = this.venue.members.filter((member) => !table.seated.some((player) => player.id === member.id));
    const join = (count: number): (Exchange | undefined)[] =>
      this.random
        .shuffled(standing)
        .slice(0, count)
        .map((member) => room.click(member, `table-join:${id}`));
    const start = new Random(id).pick(STARTS);
    if (start === 'when full') return join(table.size - table.seated.length + 1);
    if (start === 'with a computer') return [room.click(author, `table-computer:${id}`), ...join(1)];
    return [...join(1), table.seated.length > 1 ? room.click(author, `table-start:${id}`) : undefined];
  }

  /** They resign one by one, and now and then before they have played enough to be rated. */
  #play(match: Match): Exchange | undefined {
    const { venue, random } = this;
    const room = new Room(venue, venue.discord.channel(match.place.channelId) as Channel, random);
    const havePlayed = remainingSeats(match).every((seat) => (match.turns[seat] ?? 0) >= TURNS_TO_BE_RATED);
    return room.turn(match, true, havePlayed || random.below(16) === 0);
  }
}

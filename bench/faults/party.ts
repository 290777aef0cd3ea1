import { type ChannelState, loadChannel } from '../../src/manager/channel/state.js';
import type { Channel, Exchange, Member } from '../../src/playground/standin/index.js';
import type { Game } from '../../src/sdk/contract.js';
import type { Random } from '../../src/sdk/random.js';
import { Group, type Venue } from './group.js';
import type { Life } from './life.js';
import { Room } from './room.js';

const TURNS_BEFORE_RESIGNING = 2;

/** The members of one channel, who play one game after another. */
export class Party extends Group {
  readonly #room: Room;

  constructor(
    venue: Venue,
    readonly channel: Channel,
    readonly game: Game,
    random: Random,
  ) {
    super(venue, random);
    this.#room = new Room(venue, channel, random);
  }

  read(): Promise<ChannelState> {
    return loadChannel(this.venue.store, { guildId: this.channel.guildId ?? '', channelId: this.channel.id });
  }

  /** One more move must be stored, in the running game or else in a new one. */
  async goesOn(life: Life, ms: number): Promise<boolean> {
    const { match: before } = await this.read();
    for (const end = performance.now() + ms; performance.now() < end && life.alive; ) {
      await this.step(life, false);
      const { match, channel } = await this.read();
      if ((match?.moves.length ?? 0) > (before?.moves.length ?? 0) || (before && channel.lastMatchId === before.id))
        return true;
    }
    return false;
  }

  protected async next(mayResign: boolean): Promise<() => (Exchange | undefined)[]> {
    const { match, lobby } = await this.read();
    const room = this.#room;
    if (!match)
      return () => [lobby ? room.click(room.member(lobby.opponent?.id), `accept:${lobby.id}`) : this.#start()];
    const resigns = Math.min(...match.turns) >= TURNS_BEFORE_RESIGNING && this.random.below(4) === 0;
    return () => [room.turn(match, mayResign, resigns)];
  }

  #start(): Exchange {
    const { game, channel, random, venue } = this;
    const [one, other] = random.shuffled(venue.members) as [Member, Member];
    if (game.rules.seats === 1) return venue.discord.command(one, channel, `${game.id} start`, { size: 'small' });
    const level = random.below(5) === 0 ? game.computer?.levels[0] : undefined;
    return venue.discord.command(one, channel, `${game.id} challenge`, level ? { level } : { opponent: other });
  }
}

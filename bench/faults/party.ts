import { setTimeout as delay } from 'node:timers/promises';
import { type ChannelState, loadChannel } from '../../src/manager/channel/state.js';
import type { Lobby } from '../../src/manager/lobby/record.js';
import type { Match } from '../../src/manager/match/record.js';
import type { Channel, Exchange, Member, Message, StandIn } from '../../src/playground/standin/index.js';
import type { Game } from '../../src/sdk/contract.js';
import type { Random } from '../../src/sdk/random.js';
import type { Store } from '../../src/store/store.js';
import { commandFor, someMove } from './commands.js';
import { type Asked, controlsOf } from './evidence.js';
import type { Life } from './life.js';

const REST_MS = 25;
const TURNS_BEFORE_RESIGNING = 2;
const RECENT = 3;

export interface Venue {
  readonly discord: StandIn;
  readonly store: Store;
  readonly members: readonly Member[];
  readonly asked: Asked[];
}

/** The members of one channel, who play one game after another. They read the store to find a legal move. */
export class Party {
  readonly #recent: Exchange[] = [];
  answered = 0;
  underWay = false;

  constructor(
    private readonly venue: Venue,
    readonly channel: Channel,
    readonly game: Game,
    private readonly random: Random,
  ) {}

  read(): Promise<ChannelState> {
    return loadChannel(this.venue.store, { guildId: this.channel.guildId ?? '', channelId: this.channel.id });
  }

  async playThrough(life: Life): Promise<void> {
    while (life.alive) await this.step(life, true);
  }

  /** Gives whether one more move was stored in time, in the running game or else in a new one. */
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

  /** Has Discord deliver one of the latest interactions again, even one from before a crash. */
  redeliver(): void {
    if (this.#recent.length > 0) this.venue.discord.redeliver(this.random.pick(this.#recent));
  }

  private async step(life: Life, mayResign: boolean): Promise<void> {
    const { match, lobby } = await this.read();
    if (!life.alive) return;
    const exchange = match ? this.#move(match, mayResign) : lobby ? this.#accept(lobby) : this.#start();
    if (exchange) {
      if (this.#recent.push(exchange) > RECENT) this.#recent.shift();
      this.underWay = true;
      if ((await Promise.race([exchange.acknowledged, life.ended])) === true) this.answered++;
      this.underWay = false;
    }
    await delay(exchange ? this.random.below(REST_MS) : 4 * REST_MS);
  }

  #start(): Exchange {
    const { game, channel, random, venue } = this;
    const [one, other] = random.shuffled(venue.members) as [Member, Member];
    if (game.rules.seats === 1) return venue.discord.command(one, channel, `${game.id} start`, { size: 'small' });
    const level = random.below(5) === 0 ? game.computer?.levels[0] : undefined;
    return venue.discord.command(one, channel, `${game.id} challenge`, level ? { level } : { opponent: other });
  }

  #accept({ id, opponent }: Lobby): Exchange | undefined {
    const member = this.#member(opponent?.id);
    const invitation = this.#latestWith(member, (customId) => customId === `accept:${id}`);
    if (member && invitation) return this.venue.discord.click(member, invitation, `accept:${id}`);
    return undefined;
  }

  #move(match: Match, mayResign: boolean): Exchange | undefined {
    const { game, channel, random, venue } = this;
    const seat = random.pick(game.rules.waitingOn(match.state));
    const member = this.#member(match.players[seat]?.id);
    if (!member) return undefined;
    const confirmation = `resign:${match.id}`;
    const question = mayResign && this.#latestWith(member, (customId) => customId === confirmation);
    if (question) return venue.discord.click(member, question, confirmation);
    if (mayResign && Math.min(...match.turns) >= TURNS_BEFORE_RESIGNING && random.below(4) === 0)
      return venue.discord.command(member, channel, 'game resign');
    const move = someMove(game, game.rules.view(match.state, seat), random);
    const text = game.rules.makeMove(move);
    venue.asked.push({ channelId: channel.id, userId: member.id, move: text });
    const tapped = this.#tap(member, match, seat, `m${text}`);
    return tapped ?? venue.discord.command(member, channel, ...commandFor(game, move));
  }

  /** Half the time, if the member has controls made since their last move. */
  #tap(member: Member, match: Match, seat: number, value: string): Exchange | undefined {
    const { discord } = this.venue;
    const isCurrent = (id: string): boolean => {
      const [name, matchId, revision = ''] = id.split(':');
      return name === 'tap' && matchId === match.id && Number(revision.slice(1)) >= (match.staleBefore[seat] ?? 0);
    };
    const message = this.random.below(2) === 0 ? this.#latestWith(member, isCurrent) : undefined;
    if (!message) return undefined;
    for (const { custom_id, options, disabled } of controlsOf(message)) {
      if (!custom_id) continue;
      if (custom_id.endsWith(`:${value}`) && !disabled) return discord.click(member, message, custom_id);
      if (options?.some((option) => option.value === value)) return discord.select(member, message, custom_id, value);
    }
    return undefined;
  }

  #latestWith(member: Member | undefined, isWanted: (customId: string) => boolean): Message | undefined {
    return this.venue.discord
      .messages(this.channel, member)
      .findLast((message) => controlsOf(message).some(({ custom_id }) => isWanted(custom_id ?? '')));
  }

  #member(id: string | undefined): Member | undefined {
    return this.venue.members.find((member) => member.id === id);
  }
}

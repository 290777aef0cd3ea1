import type { Match } from '../../src/manager/match/record.js';
import type { Channel, Exchange, Member, Message } from '../../src/playground/standin/index.js';
import type { Random } from '../../src/sdk/random.js';
import { gameOf } from './announcements.js';
import { commandFor, someMove } from './commands.js';
import { controlsOf } from './evidence.js';
import type { Venue } from './group.js';

/** A match is rated once its players have each had this many. */
export const TURNS_TO_BE_RATED = 2;

/** What members can do in one channel or thread. */
export class Room {
  constructor(
    private readonly venue: Venue,
    private readonly channel: Channel,
    private readonly random: Random,
  ) {}

  /** Someone who is awaited moves, or resigns. A resignation that was begun is confirmed, if `mayResign`. */
  turn(match: Match, mayResign: boolean, resigns: boolean): Exchange | undefined {
    const { channel, random, venue } = this;
    const game = gameOf(match);
    this.#note(match);
    const seat = random.pick(game.rules.waitingOn(match.state));
    const member = this.member(match.players[seat]?.id);
    if (!member) return undefined;
    const confirmed = mayResign && this.click(member, `resign:${match.id}`);
    if (confirmed) return confirmed;
    if (mayResign && resigns) return venue.discord.command(member, channel, 'game resign');
    const move = someMove(game, game.rules.view(match.state, seat), random);
    const text = game.rules.makeMove(move);
    venue.asked.push({ channelId: channel.id, userId: member.id, move: text });
    const tapped = this.#tap(member, match, seat, `m${text}`);
    return tapped ?? venue.discord.command(member, channel, ...commandFor(game, move));
  }

  /** All who have not yet asked for a draw do so. */
  draw(match: Match): (Exchange | undefined)[] {
    this.#note(match);
    return match.players.map(({ id }, seat) => {
      const member = match.votes.draw.includes(seat) ? undefined : this.member(id);
      return member && this.venue.discord.command(member, this.channel, 'game draw');
    });
  }

  /** Nothing, if they have no such button. */
  click(member: Member | undefined, customId: string): Exchange | undefined {
    const message = this.#latestWith(member, (each) => each === customId);
    return member && message && this.venue.discord.click(member, message, customId);
  }

  member(id: string | undefined): Member | undefined {
    return this.venue.members.find((member) => member.id === id);
  }

  /** A second start under the same id would leave no trace in the store. */
  #note({ id: matchId, seed }: Match): void {
    const { deals } = this.venue;
    if (deals.findLast((deal) => deal.matchId === matchId)?.seed !== seed) deals.push({ matchId, seed });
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
}

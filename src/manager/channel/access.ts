import { accept, refuse } from '../../result.js';
import { deleteAllLobbies } from '../lobby/lobbies.js';
import { restartClocks } from '../match/clocks.js';
import { type SeatView, seatView } from '../match/view.js';
import { emitMatchEvent, findSeat, type Step, whyTaken } from '../step.js';
import { callFixture } from '../tournament/fixture.js';
import { cancel } from '../tournament/progress.js';
import { type ChannelAccess, canPost, isUnplayable } from './record.js';
import type { ChannelState } from './state.js';

/** Nobody is late for the time that a channel was unplayable. */
function forgiveLostTime({ channel, match }: ChannelState, now: number): void {
  if (match && match.pausedAt === undefined && isUnplayable(channel.access)) restartClocks(match, now, now);
}

export function changeAccess(state: ChannelState, access: ChannelAccess, now: number): void {
  if (!isUnplayable(access)) forgiveLostTime(state, now);
  state.channel.access = access;
}

/** With `from`, only if that is what the channel has now. */
export function setAccess(access: ChannelAccess, from?: ChannelAccess): Step<undefined> {
  return async (context) => {
    if (from === undefined || context.channel.access === from) changeAccess(context, access, context.now);
    const { channel, match } = context;
    if (channel.access === 'gone') deleteAllLobbies(context);
    if (channel.access === 'gone' && channel.tournamentId) await cancel(channel.tournamentId)(context);
    if (match?.tournament && isUnplayable(channel.access)) await callFixture(context, match.id);
    return accept(undefined);
  };
}

function isWider(viewers: readonly string[] | undefined, than: readonly string[] | undefined): boolean {
  return than !== undefined && !viewers?.every((id) => than.includes(id));
}

/** Brings a match here from a channel where the bot can no longer post. */
export function relocate(userId: string, fromChannelId: string): Step<SeatView> {
  return async (context) => {
    const { channel, place, games, now } = context;
    const taken = whyTaken(context);
    if (taken) return refuse(taken);
    const old = await context.open({ ...place, channelId: fromChannelId });
    const found = findSeat(old, userId);
    if (!found.ok || canPost(old.channel.access)) return refuse({ why: 'not-stranded' });
    if (isWider(channel.viewers, old.channel.viewers))
      return refuse({ why: old.channel.viewers?.includes(fromChannelId) ? 'unknown-viewers' : 'wider-place' });
    const { match, seat } = found.value;
    forgiveLostTime(old, now);
    old.match = undefined;
    match.place = place;
    context.match = match;
    emitMatchEvent(context, match, { kind: 'relocated', by: seat });
    return accept(seatView(games, match, seat));
  };
}

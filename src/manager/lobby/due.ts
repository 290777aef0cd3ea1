import { accept, refuse } from '../../result.js';
import { LEASE_MS, retryLater, takeLease } from '../scheduler/lease.js';
import { type Step, type StepContext, whyTaken } from '../step.js';
import { reviewLobby } from '../suspension/steps.js';
import { closeInvitation, deleteLobby, endLobby, lobbyIn, saveLobby, startLobby } from './lobbies.js';
import type { Lobby, NoThread } from './record.js';

function lobbyStep<Value>(
  id: string,
  step: (context: StepContext, lobby: Lobby) => Value | Promise<Value>,
): Step<Value> {
  return async (context) => {
    const lobby = await lobbyIn(context, id);
    return lobby ? accept(await step(context, lobby)) : refuse({ why: 'challenge-gone' });
  };
}

/** Does whatever time has made due for a lobby. Gives it if its thread is to be tried again. */
export function doWhatIsDueFor(id: string, lostBy: number): Step<Lobby | undefined> {
  return lobbyStep(id, (context, lobby) => {
    if (reviewLobby(context, lobby)) return undefined;
    const { starting, expiresAt } = lobby;
    const { now } = context;
    // The channel has come free meanwhile.
    if (starting && lobby.thread !== 'asked' && !whyTaken(context)) return void startLobby(context, lobby);
    if (expiresAt <= now) return starting ? giveUp(context, lobby, 'later') : endLobby(context, lobby, 'expired');
    if (!starting || !takeLease(starting, lostBy, now)) return undefined;
    const { limitedUntil = now } = starting;
    if (limitedUntil > now) starting.dueAt = Math.min(starting.dueAt, limitedUntil);
    saveLobby(context, lobby);
    return limitedUntil > now ? undefined : lobby;
  });
}

/** With `waited`, the players are no longer looking, so the word of it notifies them. */
export function startInThread(id: string, threadId: string, waited: boolean): Step<undefined> {
  return lobbyStep(id, async (context, lobby) => {
    const thread = await context.open({ ...context.place, channelId: threadId });
    thread.channel.viewers = context.channel.viewers;
    thread.channel.access = context.channel.access === 'text' ? 'text' : 'full';
    startLobby(context, lobby, thread);
    context.events.push({ about: 'lobby', kind: 'in-thread', lobby, threadId, waited });
    return undefined;
  });
}

/** `waitMs` is how long Discord asked for; without it, the try failed. */
export function awaitThread(id: string, waitMs: number | undefined): Step<number> {
  return lobbyStep(id, (context, lobby) => {
    const { starting } = lobby;
    const { now } = context;
    if (!starting) return now;
    if (waitMs === undefined) retryLater(starting, now);
    // During a long limit it still comes due, to see whether the channel is free.
    else Object.assign(starting, { limitedUntil: now + waitMs, dueAt: now + Math.min(waitMs, LEASE_MS) });
    saveLobby(context, lobby);
    return waitMs === undefined ? starting.dueAt : now + waitMs;
  });
}

export function giveUpThread(id: string, reason: NoThread): Step<undefined> {
  return lobbyStep(id, (context, lobby) => giveUp(context, lobby, reason));
}

/** A match that only wished for a thread is played in its channel, if that is free. */
function giveUp(context: StepContext, lobby: Lobby, reason: NoThread): undefined {
  if (lobby.thread && !whyTaken(context)) return void startLobby(context, lobby);
  closeInvitation(context, lobby, { kind: 'no-thread', reason });
  deleteLobby(context, lobby);
}

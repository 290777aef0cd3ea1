import type { Saved } from '../../manager/manager.js';
import { findOwnView } from '../../manager/match/find.js';
import type { Refusal } from '../../manager/refusal.js';
import type { Step } from '../../manager/step.js';
import { refuse } from '../../result.js';
import type { Message } from '../messages/message.js';
import { lines } from '../messages/message.js';
import { explainRefusal } from '../messages/refusal.js';
import { keptFor } from '../messages/retention.js';
import { causeOf } from './channel.js';
import { removeIfDead } from './dead-controls.js';
import { handFor } from './hand.js';
import { withinPostLimit } from './limits.js';
import type { Request } from './request.js';

export interface Answer<Value> {
  /** What the asker alone is told. */
  privately?(value: Value): Promise<Message | undefined>;
  /** The command's options are secret, and anyone could open them under a public reply. */
  readonly secret?: boolean;
}

/** Takes a step, and once it is saved tells the channel and the asker. */
export async function takeStep<Value>(request: Request, step: Step<Value>, answer: Answer<Value> = {}): Promise<void> {
  const result = await request.manager.act(request.place, withinPostLimit(request, step), causeOf(request));
  await (result.ok ? show(request, result.value, answer) : sayNo(request, result.refusal));
}

/** Keeps a step to the match that the member saw. */
export function inMatch<Value>(matchId: string, step: Step<Value>): Step<Value> {
  return async (context) => (context.match?.id === matchId ? step(context) : refuse({ why: 'match-gone' }));
}

export async function show<Value>(request: Request, saved: Saved<Value>, answer: Answer<Value>): Promise<void> {
  const { announcer, computers, reply } = request;
  const { secret, privately } = answer;
  if (saved.match?.practice && saved.match.computerLease) return showBothMoves(request, saved, answer);
  await announcer.announce(saved, { reply, secret, answer: privately && (() => privately(saved.value)) });
  await computers.playIfDue(saved, { reply, secret });
}

/** In practice, the computer's reply goes in the same private message as the member's move. */
async function showBothMoves<Value>(request: Request, saved: Saved<Value>, answer: Answer<Value>): Promise<void> {
  const { manager, announcer, computers, place, player, reply } = request;
  // Only a message that was tapped can be written twice.
  if (reply.facts.source === 'private')
    await announcer.announce(saved, { reply, answer: async () => answer.privately?.(saved.value) });
  await computers.playIfDue(saved);
  const own = await findOwnView(manager, place, player.id);
  if (reply.facts.source !== 'private' || own?.revision !== saved.match?.revision)
    await announcer.announce(saved, { reply, answer: async () => own && handFor(request, own) });
}

export async function sayNo(request: Request, refusal: Refusal): Promise<void> {
  const { interaction, manager, reply, language } = request;
  if (interaction.isMessageComponent()) await removeIfDead({ ...request, interaction }, refusal);
  const mayBeRemoved = refusal.why === 'not-kept' || refusal.why === 'nothing-finished';
  const content = lines(explainRefusal(manager.games, refusal, language), mayBeRemoved && keptFor(request));
  await reply.privately({ content });
}

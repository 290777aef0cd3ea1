import type { Saved } from '../../manager/manager.js';
import type { Refusal } from '../../manager/refusal.js';
import type { Step } from '../../manager/step.js';
import type { Message } from '../messages/message.js';
import { explainRefusal } from '../messages/refusal.js';
import { causeOf } from './channel.js';
import type { Request } from './request.js';

export interface Answer<Value> {
  /** What the asker alone is told. */
  privately?(value: Value): Promise<Message | undefined>;
  /** The command's options are secret, and anyone could open them under a public reply. */
  readonly secret?: boolean;
}

/** Takes a step, and once it is saved tells the channel and the asker. */
export async function takeStep<Value>(request: Request, step: Step<Value>, answer: Answer<Value> = {}): Promise<void> {
  const result = await request.manager.act(request.place, step, causeOf(request));
  await (result.ok ? show(request, result.value, answer) : sayNo(request, result.refusal));
}

export async function show<Value>(request: Request, saved: Saved<Value>, answer: Answer<Value>): Promise<void> {
  const { announcer, computers, reply } = request;
  const { secret, privately } = answer;
  await announcer.announce(saved, { reply, secret, answer: privately && (() => privately(saved.value)) });
  await computers.playIfDue(saved, { reply, secret });
}

export function sayNo({ manager, reply, language }: Request, refusal: Refusal): Promise<void> {
  return reply.privately({ content: explainRefusal(manager.games, refusal, language) });
}

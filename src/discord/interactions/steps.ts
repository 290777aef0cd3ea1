import { canPost } from '../../manager/channel/access.js';
import type { Saved } from '../../manager/manager.js';
import type { News, Table } from '../../manager/match/record.js';
import type { Refusal } from '../../manager/refusal.js';
import type { Step } from '../../manager/step.js';
import type { Carrier } from '../delivery/announcer.js';
import type { Message } from '../messages/message.js';
import { explainRefusal } from '../messages/refusal.js';
import { causeOf } from '../surroundings.js';
import type { Request } from './request.js';

export interface Answer<Value> {
  /** What the asker alone is told. */
  privately?(value: Value): Message | undefined | Promise<Message | undefined>;
  /** The command's options are secret, and anyone could open them under a public reply. */
  readonly secret?: boolean;
}

/** Takes a step, and once it is saved tells the channel and the asker. */
export async function takeStep<Value>(request: Request, step: Step<Value>, answer: Answer<Value> = {}): Promise<void> {
  const result = await request.manager.act(request.place, step, causeOf(request));
  if (result.ok) await show(request, result.value, answer);
  else await sayNo(request, result.refusal);
}

export async function show<Value>(request: Request, saved: Saved<Value>, answer: Answer<Value>): Promise<void> {
  const { announcer, computers, reply, log } = request;
  let askerTold = false;
  const tellAsker = async (): Promise<void> => {
    askerTold = true;
    try {
      const message = await answer.privately?.(saved.value);
      if (message) await reply.replace('private', message);
    } catch (err) {
      log.warn({ err }, 'A private answer could not be given');
    }
  };
  const carrier = carrierOf(request, saved.table, answer.secret);
  await announcer.announce(saved, {
    ...carrier,
    async before() {
      if (answer.secret || reply.deferred || reply.isOn('private')) await tellAsker();
    },
    async show(news, message) {
      // It may have been deferred while the picture was drawn, and then the placeholder is for the private answer.
      await reply.idle();
      if (reply.deferred && !askerTold) await tellAsker();
      return carrier.show(news, message);
    },
    async after() {
      if (!askerTold) await tellAsker();
      await reply.conclude();
    },
  });
  await computers.playIfDue(saved, carrier);
}

function carrierOf({ reply }: Request, { reach }: Table, secret = false): Carrier {
  const rewrites = (news: News): boolean => {
    if (!reply.isOn('public')) return false;
    return news.about === 'match'
      ? news.edit === true && reply.isFor(news.snapshot.id)
      : reply.isFor(news.challenge.id);
  };
  return {
    carries(news) {
      // If the private answer failed, a public one would now be the first, and would show the secret options.
      if (secret && !reply.acknowledged) return false;
      const editsAnother = news.about === 'match' && news.edit && news.snapshot.messageId && !rewrites(news);
      return !(editsAnother && canPost(reach));
    },
    show: (news, message) => (rewrites(news) ? reply.replace('public', message) : reply.publicly(message)),
  };
}

export function sayNo({ manager, reply, language }: Request, refusal: Refusal): Promise<void> {
  return reply.privately({ content: explainRefusal(manager, refusal, language) });
}

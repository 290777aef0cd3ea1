import type { Saved } from '../manager/manager.js';
import type { Notice } from '../manager/records.js';
import type { Refusal } from '../manager/refusal.js';
import type { Step } from '../manager/sitting.js';
import type { Hand } from '../manager/snapshot.js';
import { type Intent, play } from '../manager/turns.js';
import type { Language } from '../text/catalogue.js';
import { hostText } from '../text/host.js';
import { exportFile, handMessage } from './messages/hand.js';
import type { Message } from './messages/message.js';
import { newsMessage } from './messages/news.js';
import type { Audience } from './messages/position.js';
import { explainRefusal } from './messages/refusal.js';
import type { Request } from './request.js';

interface Answer<Value> {
  /** What the asker alone is told. */
  privately?(value: Value): Message | Promise<Message>;
  /** The command's options are secret, and anyone could open them under a public reply. */
  readonly secret?: boolean;
}

/** Takes a step, and once it is saved tells the channel and the asker. */
export async function takeStep<Value>(request: Request, step: Step<Value>, answer: Answer<Value> = {}): Promise<void> {
  const { manager, place, interaction, serverLanguage } = request;
  const result = await manager.act(place, step, { requestId: interaction.id, language: serverLanguage });
  if (result.ok) await show(request, result.value, answer);
  else await sayNo(request, result.refusal);
}

async function show<Value>(request: Request, saved: Saved<Value>, answer: Answer<Value>): Promise<void> {
  const { manager, announcer, reply, log } = request;
  const tellAsker = async (): Promise<void> => {
    try {
      if (answer.privately) await reply.replace('private', await answer.privately(saved.value));
    } catch (err) {
      log.warn({ err }, 'A private answer could not be given');
    }
  };
  const tellChannel = async ({ news }: Notice): Promise<unknown> => {
    const message = await newsMessage(manager, news, audience(request, saved.table.language));
    const settlesChallenge = news.about === 'challenge' && news.event !== 'posted';
    return settlesChallenge ? reply.replace('public', message) : reply.publicly(message);
  };

  let askerFirst = false;
  await announcer.announce(saved, async () => {
    askerFirst = answer.secret || reply.deferred || reply.isOn('private');
    if (askerFirst) await tellAsker();
    // If the private answer failed, a public one would now be the first, and would show the secret options.
    return answer.secret && !reply.acknowledged ? undefined : tellChannel;
  });
  if (!askerFirst) await tellAsker();
  await reply.conclude().catch((err: unknown) => log.warn({ err }, 'A saved step could not be confirmed'));
}

export function sayNo({ manager, reply, language }: Request, refusal: Refusal): Promise<void> {
  return reply.privately({ content: explainRefusal(manager, refusal, language) });
}

/** Interaction replies may carry files whatever the bot's permissions. */
export function audience({ log }: Request, language: Language): Audience {
  return { language, files: true, log };
}

export function handFor(request: Request, hand: Hand, page?: string): Promise<Message> {
  return handMessage(request.manager.game(hand.snapshot.game), hand, audience(request, request.language), page);
}

/** A typed command, a button and a menu all end here. */
export function playMove(request: Request, intent: Intent, secret = false): Promise<void> {
  const { manager, player, language } = request;
  return takeStep(request, play(player, intent), {
    secret,
    privately: ({ hand, delivery }) => {
      if (delivery !== 'pause') return handFor(request, hand);
      const file = exportFile(manager.game(hand.snapshot.game), hand.snapshot, language);
      return { content: hostText[language].exportedInPause, files: [file] };
    },
  });
}

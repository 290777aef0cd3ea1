import { PermissionFlagsBits as Permission } from 'discord.js';
import type { Cause, Saved } from '../manager/manager.js';
import type { Reach } from '../manager/records.js';
import type { Refusal } from '../manager/refusal.js';
import { serverSettings } from '../manager/settings.js';
import type { Step } from '../manager/sitting.js';
import type { Hand } from '../manager/snapshot.js';
import { type Intent, play } from '../manager/turns.js';
import { hostText } from '../text/host.js';
import { exportFile, handMessage } from './messages/hand.js';
import type { Message } from './messages/message.js';
import { type Audience, publicLanguage } from './messages/position.js';
import { explainRefusal } from './messages/refusal.js';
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

export function causeOf(request: Request, inThread: boolean = isInThread(request)): Cause {
  return { requestId: request.interaction.id, language: request.serverLanguage, reach: reachOf(request, inThread) };
}

/** discord.js knows every channel, but not every thread. */
export function isInThread({ interaction }: Request): boolean {
  return interaction.channel?.isThread() ?? true;
}

function reachOf({ interaction: { appPermissions, channel } }: Request, inThread: boolean): Reach {
  if (channel?.isThread() && channel.locked && !appPermissions.has(Permission.ManageThreads)) return 'locked';
  if (
    !appPermissions.has([Permission.ViewChannel, inThread ? Permission.SendMessagesInThreads : Permission.SendMessages])
  )
    return 'muted';
  return appPermissions.has(Permission.AttachFiles) ? 'full' : 'text';
}

export function show<Value>(request: Request, saved: Saved<Value>, answer: Answer<Value>): Promise<void> {
  const { announcer, reply, log } = request;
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
  return announcer.announce(saved, {
    async before() {
      if (answer.secret || reply.deferred || reply.isOn('private')) await tellAsker();
      // If the private answer failed, a public one would now be the first, and would show the secret options.
      return !answer.secret || reply.acknowledged;
    },
    show(news, message) {
      const settlesChallenge = news.about === 'challenge' && news.event !== 'posted' && reply.isFor(news.challenge.id);
      return settlesChallenge ? reply.replace('public', message) : reply.publicly(message);
    },
    async after() {
      if (!askerTold) await tellAsker();
      await reply.conclude();
    },
  });
}

export function sayNo({ manager, reply, language }: Request, refusal: Refusal): Promise<void> {
  return reply.privately({ content: explainRefusal(manager, refusal, language) });
}

/** For a public reply. Replies may carry files whatever the bot's permissions. */
export async function everyone({ manager, place, serverLanguage, log }: Request): Promise<Audience> {
  return {
    language: publicLanguage(await serverSettings(manager.store, place.guildId), serverLanguage),
    files: true,
    log,
  };
}

export function handFor({ manager, language, log }: Request, hand: Hand, page?: string): Promise<Message> {
  return handMessage(manager.game(hand.snapshot.game), hand, { language, files: true, log }, page);
}

/** A typed command, a button and a menu all end here. */
export function playMove(request: Request, intent: Intent, secret = false): Promise<void> {
  const { manager, player, language } = request;
  return takeStep(request, play(player, intent), {
    secret,
    privately: ({ hand, delivery }) => {
      if (delivery !== 'pause') return handFor(request, hand);
      const file = exportFile(manager.game(hand.snapshot.game), hand.snapshot, language);
      return { content: hostText[language].exported, files: [file] };
    },
  });
}

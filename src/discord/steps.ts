import { PermissionFlagsBits as Permission } from 'discord.js';
import { dailyRanking } from '../manager/daily.js';
import type { Cause, Saved } from '../manager/manager.js';
import { canPost } from '../manager/reach.js';
import type { News, Reach, Table } from '../manager/records.js';
import type { Refusal } from '../manager/refusal.js';
import { serverSettings } from '../manager/settings.js';
import type { Step } from '../manager/sitting.js';
import type { Hand } from '../manager/snapshot.js';
import { type Intent, type Played, play } from '../manager/turns.js';
import { hostText } from '../text/host.js';
import type { Carrier } from './announcer.js';
import { exportFile, handMessage } from './messages/hand.js';
import { lines, type Message } from './messages/message.js';
import { type Audience, publicLanguage, sceneOf } from './messages/position.js';
import { dailyRankingText } from './messages/ranking.js';
import { explainRefusal } from './messages/refusal.js';
import type { Request } from './request.js';

const REQUEST_LIMIT = 25 * 1024 * 1024;
const MARGIN_BYTES = 16 * 1024;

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
  if (saved.table.match?.thinkAt !== undefined) await computers.play(saved.place, carrier);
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

/** For all the files of one message. Its other fields count towards Discord's limit too. */
export function uploadLimit({ interaction }: Request): number {
  return Math.min(interaction.attachmentSizeLimit, REQUEST_LIMIT) - MARGIN_BYTES;
}

/** For a public reply. Replies may carry files whatever the bot's permissions. */
export async function everyone({ manager, place, serverLanguage, log }: Request): Promise<Audience> {
  return {
    language: publicLanguage(await serverSettings(manager.store, place.guildId), serverLanguage),
    files: true,
    log,
  };
}

export async function handFor(
  { manager, place, player, language, log }: Request,
  hand: Hand,
  page?: string,
): Promise<Message> {
  const { day, ending } = hand.snapshot;
  const game = manager.game(hand.snapshot.game);
  const message = await handMessage(game, hand, { language, files: true, log }, page);
  if (day === undefined || !ending) return message;
  const ranking = await dailyRanking(manager.store, place.guildId, game.id, day);
  return { ...message, content: lines(message.content, dailyRankingText(game, ranking, player.id, language)) };
}

/** A typed command, a button and a menu all end here. */
export function playMove(request: Request, intent: Intent, secret = false): Promise<void> {
  return takeStep(request, play(request.player, intent), { secret, privately: (played) => afterMove(request, played) });
}

async function afterMove(request: Request, { hand, delivery }: Played): Promise<Message | undefined> {
  const { manager, reply, language } = request;
  const { snapshot } = hand;
  const game = manager.game(snapshot.game);
  if (delivery === 'pause')
    return { content: hostText[language].exported, files: [exportFile(game, snapshot, language)] };
  if (!game.rules.open || reply.isOn('private')) return handFor(request, hand);
  // An open game's board says it all, but a typed command must still be answered.
  return reply.isOn('public')
    ? undefined
    : { content: game.words.lastMove(snapshot.view, sceneOf(snapshot, language, 'message')) };
}

import { hostText } from '../../i18n/host.js';
import { type Intent, type Played, play } from '../../manager/match/play.js';
import type { Hand } from '../../manager/match/view.js';
import { dailyRanking } from '../../manager/results/daily.js';
import { exportFile, handMessage } from '../messages/hand.js';
import { lines, type Message } from '../messages/message.js';
import { sceneOf } from '../messages/position.js';
import { dailyRankingText } from '../messages/ranking.js';
import type { Request } from './request.js';
import { takeStep } from './steps.js';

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

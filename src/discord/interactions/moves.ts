import { say } from '../../i18n/text.js';
import { type AfterMove, type Intent, play } from '../../manager/match/play.js';
import type { SeatView } from '../../manager/match/view.js';
import { dailyRanking } from '../../manager/results/daily.js';
import type { Step } from '../../manager/step.js';
import { exportFile, handMessage } from '../messages/hand.js';
import { lines, type Message } from '../messages/message.js';
import { dailyRankingText } from '../messages/ranking.js';
import type { Request } from './request.js';
import { takeStep } from './steps.js';

export async function handFor(
  { manager, place, player, language, log }: Request,
  own: SeatView,
  page?: string,
): Promise<Message> {
  const { day, ending } = own;
  const game = manager.games.of(own);
  const message = await handMessage(game, own, { language, files: true, log }, page);
  if (day === undefined || !ending) return message;
  const ranking = await dailyRanking(manager.store, place.guildId, game.id, day, player.id);
  return { ...message, content: lines(message.content, dailyRankingText(game, ranking, language)) };
}

/** Takes a step that ends with the asker's own view, and shows it to them. */
export function takeStepToHand(request: Request, step: Step<SeatView>): Promise<void> {
  return takeStep(request, step, { privately: (own) => handFor(request, own) });
}

/** A typed command, a button and a menu all end here. */
export function playMove(request: Request, intent: Intent, secret = false): Promise<void> {
  return takeStep(request, play(request.player, intent), { secret, privately: (after) => afterMove(request, after) });
}

async function afterMove(request: Request, { own, delivery }: AfterMove): Promise<Message | undefined> {
  const { manager, reply, language } = request;
  const game = manager.games.of(own);
  if (delivery === 'pause')
    return { content: say(language, 'game-exported'), files: [exportFile(game, own, language)] };
  // The board that was tapped shows the move. One that is edited after a typed move may be far out of sight.
  const { source } = reply.facts;
  const boardSaysAll = source === 'public' || (source === 'command' && delivery === 'post');
  return game.rules.open && boardSaysAll ? undefined : handFor(request, own);
}

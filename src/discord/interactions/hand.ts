import type { SeatView } from '../../manager/match/view.js';
import { dailyRanking } from '../../manager/results/daily.js';
import { handMessage } from '../messages/hand.js';
import type { Message } from '../messages/message.js';
import { lines } from '../messages/message.js';
import { dailyRankingText } from '../messages/ranking.js';
import type { Request } from './request.js';

export async function handFor(
  { manager, place, player, language, log }: Request,
  own: SeatView,
  page?: string,
): Promise<Message> {
  const { day, ending } = own;
  const game = manager.games.of(own);
  const message = await handMessage(game, own, { language, files: true, log }, { page, now: manager.now() });
  if (day === undefined || !ending) return message;
  const ranking = await dailyRanking(manager.store, place.guildId, game.id, day, player.id);
  return { ...message, content: lines(message.content, dailyRankingText(game, ranking, language)) };
}

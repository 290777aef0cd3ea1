import { hostText } from '../../i18n/host.js';
import type { Manager } from '../../manager/manager.js';
import type { News } from '../../manager/match/record.js';
import { headline, matchMessage } from './board.js';
import { challengeMessage } from './challenge.js';
import type { Message } from './message.js';
import type { Audience } from './position.js';

export function newsMessage(manager: Manager, news: News, audience: Audience): Promise<Message> {
  return news.about === 'challenge'
    ? challengeMessage(manager.game(news.challenge.game), news, audience)
    : matchMessage(manager.game(news.snapshot.game), news, audience);
}

/** News that the game has overtaken: a line for the record, with no picture or ping to mislead anyone. */
export function lateMessage(manager: Manager, news: News, { language }: Audience): Message | undefined {
  const line = news.about === 'match' && headline(manager.game(news.snapshot.game), news, language);
  return line ? { content: `${hostText[language].earlier} ${line}` } : undefined;
}

import type { Language } from '../../i18n/catalogue.js';
import { hostText } from '../../i18n/host.js';
import type { Games } from '../../manager/games.js';
import type { LobbyEvent, MatchEvent } from '../../manager/outbox/events.js';
import { headline, matchMessage } from './board.js';
import { lobbyMessage } from './lobby.js';
import type { Message } from './message.js';
import type { Audience } from './position.js';

export function eventMessage(games: Games, event: LobbyEvent | MatchEvent, audience: Audience): Promise<Message> {
  return event.about === 'lobby'
    ? lobbyMessage(games.get(event.lobby.game), event, audience)
    : matchMessage(games.of(event.match), event, audience);
}

/** An event that the match has overtaken: a line for the record, with no picture or ping to mislead anyone. */
export function lateMessage(games: Games, event: LobbyEvent | MatchEvent, language: Language): Message | undefined {
  const line = event.about === 'match' && headline(games.of(event.match), event, language);
  return line ? { content: `${hostText[language].earlier} ${line}` } : undefined;
}

import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import type { Games } from '../../manager/games.js';
import type { GameEvent, LobbyEvent, MatchEvent } from '../../manager/outbox/events.js';
import type { Message } from './message.js';

/** Tells the players of a match or a lobby that its game has gone, or is back. */
export function suspensionMessage(games: Games, event: GameEvent, language: Language): Message {
  const { kind, game, userIds } = event;
  const who = userIds.map((id) => `<@${id}>`).join(' ');
  const content = say(language, `suspension-${kind}`, { who, game: games.title(game, language) });
  return { content: content.trim(), pings: userIds };
}

/** Without the game, only an end can be told. Its return brings a new board, and `/board` shows an invitation. */
export function messageWithoutGame(event: LobbyEvent | MatchEvent, language: Language): Message | undefined {
  if (event.kind === 'result') return undefined;
  if (event.about === 'match')
    return event.match.ending && { content: say(language, 'suspension-match-over', { game: event.match.game }) };
  if (!['declined', 'withdrawn', 'expired', 'closed', 'over', 'no-thread'].includes(event.kind)) return undefined;
  return { content: say(language, 'suspension-lobby-over', { game: event.lobby.game }) };
}

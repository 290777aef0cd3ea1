import type { Language } from '../../i18n/catalogue.js';
import { lobbyText } from '../../i18n/lobby.js';
import { refusalText } from '../../i18n/refusals.js';
import type { Games } from '../../manager/games.js';
import type { Refusal } from '../../manager/refusal.js';
import { StoreError, UnreadableRecord } from '../../store/errors.js';
import { lines } from './message.js';
import { channelLink, messageNameAmong, timestamp } from './names.js';

export function explainRefusal(games: Games, refusal: Refusal, language: Language): string {
  const text = { ...refusalText[language], ...lobbyText[language] };
  if (refusal.why === 'no-thread')
    return lines(explainRefusal(games, refusal.taken, language), text.noThread[refusal.reason]);
  if ('place' in refusal)
    return text[refusal.why]([channelLink(refusal.place), refusal.messageId ?? []].flat().join('/'));
  if ('limit' in refusal) return text[refusal.why](refusal.limit);
  if (refusal.why === 'rules') {
    const { words } = games.of(refusal.match);
    const advice = words.advice?.(refusal.view, refusal.refusal, language);
    return [words.refusal(refusal.refusal, language), advice].filter(Boolean).join(' ');
  }
  if ('at' in refusal) return text[refusal.why](timestamp(refusal.at));
  if ('player' in refusal) return text[refusal.why](messageNameAmong(refusal.player, refusal.among ?? []));
  if ('game' in refusal) return text[refusal.why](games.get(refusal.game).words.title(language), refusal.game);
  return text[refusal.why];
}

export function explainError(error: unknown, language: Language): string {
  const text = refusalText[language];
  if (error instanceof UnreadableRecord) return text[error.why];
  return error instanceof StoreError && !error.uncertain ? text.storeFailed : text.failed;
}

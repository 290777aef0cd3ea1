import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import { type Games, MissingGame } from '../../manager/games.js';
import type { Refusal } from '../../manager/refusal.js';
import { StoreError, UnreadableRecord } from '../../store/errors.js';
import { explainAway } from './away.js';
import { lines } from './message.js';
import { channelLink, messageNameAmong, timestamp } from './names.js';
import { notKept } from './retention.js';

export function explainRefusal(games: Games, refusal: Refusal, language: Language): string {
  if (refusal.why === 'no-thread')
    return lines(
      refusal.taken && explainRefusal(games, refusal.taken, language),
      say(language, `no-thread-${refusal.reason}`),
    );
  if (refusal.why === 'away' || refusal.why === 'self-away') return explainAway(refusal, language);
  if (refusal.why === 'not-kept') return notKept(language);
  if (refusal.why === 'rules') {
    const { words } = games.of(refusal.match);
    const advice = words.advice?.(refusal.view, refusal.refusal, language);
    return [words.refusal(refusal.refusal, language), advice].filter(Boolean).join(' ');
  }
  return say(language, `refusal-${refusal.why}`, detailsOf(games, refusal, language));
}

function detailsOf(games: Games, refusal: Refusal, language: Language): Record<string, string | number> {
  if ('place' in refusal) return { link: [channelLink(refusal.place), refusal.messageId ?? []].flat().join('/') };
  if ('limit' in refusal) return { limit: refusal.limit };
  if ('at' in refusal) return { when: timestamp(refusal.at) };
  if ('player' in refusal) return { who: messageNameAmong(refusal.player, refusal.among ?? []) };
  if ('game' in refusal) return { game: games.title(refusal.game, language), id: refusal.game };
  return {};
}

export function explainError(error: unknown, language: Language): string {
  if (error instanceof MissingGame) return say(language, 'suspension-refusal', { game: error.game });
  if (error instanceof UnreadableRecord) return say(language, `refusal-${error.why}`);
  return error instanceof StoreError && !error.uncertain
    ? say(language, 'refusal-store-failed')
    : say(language, 'refusal-failed');
}

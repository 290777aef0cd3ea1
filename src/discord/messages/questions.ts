import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import type { Games } from '../../manager/games.js';
import { remainingSeats } from '../../manager/match/seats.js';
import type { SeatView } from '../../manager/match/view.js';
import { namesAt } from './seats.js';

/** How one of its players tells this match from their others. */
export function matchName(games: Games, match: SeatView, language: Language): string {
  const title = games.of(match).words.title(language);
  if (match.day !== undefined) return say(language, 'ask-daily', { game: title });
  if (match.practice) return say(language, 'ask-practice', { game: title });
  const opponents = remainingSeats(match).filter((seat) => seat !== match.seat);
  return opponents.length > 0
    ? say(language, 'ask-against', { game: title, who: namesAt(match, ...opponents) })
    : `**${title}**`;
}

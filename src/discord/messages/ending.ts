import type { Language } from '../../i18n/catalogue.js';
import { endingText } from '../../i18n/endings.js';
import type { Ending, Snapshot } from '../../manager/match/record.js';
import type { RatingChange } from '../../manager/results/ratings.js';
import type { Seat } from '../../sdk/contract.js';
import { nameAt } from './players.js';

/** How a match came to end other than by its rules. */
export function causeOfEnding(snapshot: Snapshot, by: Seat | undefined, language: Language): string {
  const { reason = 'rules' } = snapshot.ending ?? {};
  return reason === 'rules' ? '' : endingText[language].reasons[reason](nameAt(snapshot, by));
}

export function verdict(snapshot: Snapshot, { winner }: Ending, language: Language): string | undefined {
  const text = endingText[language];
  if (winner === 'nobody' || snapshot.players.length === 1) return undefined;
  return winner === 'draw' ? text.drawn : text.wins(nameAt(snapshot, winner));
}

export function ratingsLine(snapshot: Snapshot, { ratings, unrated }: Ending, language: Language): string | undefined {
  if (!ratings) return unrated && unrated !== 'solo' ? `-# ${endingText[language].unrated[unrated]}` : undefined;
  return `📈 ${ratings.map((change, seat) => `${nameAt(snapshot, seat)} ${ratingChange(change)}`).join(' · ')}`;
}

export function ratingChange({ before, after }: RatingChange): string {
  return `${after} (${after < before ? '−' : '+'}${Math.abs(after - before)})`;
}

import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import type { MatchView } from '../../manager/match/view.js';
import type { RatingChange } from '../../manager/results/ratings.js';
import type { Seat } from '../../sdk/contract.js';
import { winnerOf } from '../../sdk/seats.js';
import { lines } from './message.js';
import { namesAt } from './seats.js';

/** How a match came to end other than by its rules. */
export function causeOfEnding(match: MatchView, by: Seat | undefined, language: Language): string {
  const { reason = 'rules' } = match.ending ?? {};
  if (reason === 'agreed' && match.players.length > 2) return say(language, 'ended-all-agreed');
  if (reason === 'rules') return '';
  if (reason === 'forfeit' || reason === 'withdrew') {
    const gone = match.left.flat();
    return say(language, `ended-${reason}`, { who: namesAt(match, ...gone), count: gone.length });
  }
  const who = namesAt(match, by);
  if (reason === 'closed' && !who) return say(language, 'ended-closed-by-moderator');
  return say(language, `ended-${reason}`, { who });
}

/** Who won and, with more than two players, everyone's rank. */
export function resultLines(match: MatchView, language: Language): string | undefined {
  const { ranks = [], players } = match;
  const winner = winnerOf({ ranks });
  if (winner === 'nobody' || players.length === 1) return undefined;
  const ranked = [...ranks.entries()].sort(([, one], [, other]) => one - other);
  const winners = namesAt(match, ...ranked.flatMap(([seat, rank]) => (rank === 1 ? [seat] : [])));
  return lines(
    ranks.every((rank) => rank === 1)
      ? say(language, 'result-drawn')
      : say(language, winner === 'draw' ? 'result-share-win' : 'result-wins', { who: winners }),
    players.length > 2 && ranked.map(([seat, rank]) => `\`${rank}.\` ${namesAt(match, seat)}`).join(' · '),
  );
}

export function ratingsLine(match: MatchView, language: Language): string | undefined {
  const { ratings, unrated, passedOver = [] } = match.ending ?? {};
  if (!ratings) return unrated && unrated !== 'solo' ? `-# ${say(language, `unrated-${unrated}`)}` : undefined;
  const changes = ratings.flatMap((change, seat) => (change ? `${namesAt(match, seat)} ${ratingChange(change)}` : []));
  return lines(`📈 ${changes.join(' · ')}`, ...passedOver.map((why) => `-# ${say(language, `passed-over-${why}`)}`));
}

export function ratingChange({ before, after }: RatingChange): string {
  return `${after} (${after < before ? '−' : '+'}${Math.abs(after - before)})`;
}

import { type Language, shippedText, type Translated } from '../../i18n/text.js';
import type { MatchView } from '../../manager/match/view.js';
import { type Absence, DAYS_AWAY, hoursLeft, renewalTime } from '../../manager/members/absence.js';
import type { AwayChange } from '../../manager/members/away.js';
import type { AwayRefusal } from '../../manager/refusal.js';
import { lines } from './message.js';
import { messageNameAmong } from './names.js';
import { namesAt } from './seats.js';

const text = shippedText('away');

export const ABOUT_AWAY: Translated = text.all('about', { most: DAYS_AWAY });

/** Each reader sees the day and the hour in their own time zone. */
function date(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:f>`;
}

/** One for each player who is away. */
export function awayLines(match: MatchView, language: Language): string | undefined {
  return match.away
    ?.map(({ seat, until }) => `-# ${text(language, 'player', { who: namesAt(match, seat), date: date(until) })}`)
    .join('\n');
}

export function explainAway(refusal: AwayRefusal, language: Language): string {
  const until = date(refusal.until);
  if (refusal.why === 'self-away') return text(language, 'cannot-claim-yourself', { date: until });
  return text(language, 'cannot-claim', { who: messageNameAmong(refusal.player, refusal.among), date: until });
}

function allowance(absence: Absence, now: number, language: Language): string {
  const left = hoursLeft(absence, now);
  const [days, hours] = [Math.floor(left / 24), left % 24];
  const parts = [
    ...(days > 0 || hours === 0 ? [text(language, 'days', { count: days })] : []),
    ...(hours > 0 ? [text(language, 'hours', { count: hours })] : []),
  ];
  return text(language, 'allowance', { parts, most: DAYS_AWAY });
}

/** For the list of settings. */
export function awayState(absence: Absence, now: number, language: Language): string {
  const left = allowance(absence, now, language);
  return absence.until > now
    ? text(language, 'state-away', { date: date(absence.until), left })
    : text(language, 'state-here', { left });
}

export function awayRefused(absence: Absence, now: number, language: Language): string {
  const left = allowance(absence, now, language);
  return text(language, 'too-long', { left, date: date(renewalTime(absence, now)) });
}

export function awayChanged(
  { until }: Absence,
  { wasAway, late, inTournament }: AwayChange & { readonly inTournament: boolean },
  now: number,
  language: Language,
): string {
  if (until <= now) return text(language, wasAway ? 'back' : 'not-away');
  return lines(
    text(language, 'gone', { date: date(until) }),
    late > 0 && text(language, 'already-late', { count: late }),
    inTournament && text(language, 'in-tournament'),
  );
}

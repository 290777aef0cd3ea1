import { plain } from '../../i18n/plain.js';
import { LANGUAGES, shippedText } from '../../i18n/text.js';
import { DAY, HOUR, MINUTE } from '../../manager/time.js';

const text = shippedText('tournament');

const UNITS = { minutes: MINUTE, hours: HOUR, days: DAY, weeks: 7 * DAY };

/** Each unit's words, in every language. */
const BY_WORD = new Map(
  Object.entries(UNITS).flatMap(([unit, length]) =>
    LANGUAGES.flatMap((language) => text(language, `delay-${unit}`).split(' ')).map(
      (word) => [plain(word), length] as const,
    ),
  ),
);

const PART = /(\d+(?:[.,]\d+)?)\s*(\p{L}*)\s*/gu;

/** Reads a delay such as `2d`, `90 min`, `1,5 jours` or `1h30`, in milliseconds. */
export function parseDelay(typed: string): number | undefined {
  const written = plain(typed).trim();
  if (written === '' || written.replace(PART, '') !== '') return undefined;
  let total = 0;
  let previous: number | undefined;
  for (const [, amount = '', word = ''] of written.matchAll(PART)) {
    const unit: number | undefined = word === '' && previous === HOUR ? MINUTE : BY_WORD.get(word);
    if (unit === undefined) return undefined;
    total += Number(amount.replace(',', '.')) * unit;
    previous = unit;
  }
  return Math.round(total);
}

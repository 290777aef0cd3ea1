import { plain } from '../../i18n/plain.js';
import { type Language, shippedText } from '../../i18n/text.js';
import { vocabulary } from '../../i18n/vocabulary.js';
import { DAY, HOUR, MINUTE } from '../../manager/time.js';

const text = shippedText('tournament');

const UNITS = { minutes: MINUTE, hours: HOUR, days: DAY, weeks: 7 * DAY };

const BY_WORD = vocabulary((language) =>
  Object.entries(UNITS).flatMap(([unit, length]) =>
    text(language, `delay-${unit}`)
      .split(/\s+/)
      .map((word) => [word, length] as const),
  ),
);

/** An abbreviation may end in a full stop, as "2 Std." does. */
const PART = /(\d+(?:[.,]\d+)?)\s*(?:(\p{L}+)(?:\.(?!\d))?)?\s*/gu;

/** Reads a delay such as `2d`, `90 min`, `1,5 jours` or `1h30`, in milliseconds. */
export function parseDelay(typed: string, language: Language = 'en'): number | undefined {
  const written = plain(typed).trim();
  if (written === '' || written.replace(PART, '') !== '') return undefined;
  let total = 0;
  let previous: number | undefined;
  for (const [, amount = '', word = ''] of written.matchAll(PART)) {
    const unit: number | undefined = word === '' && previous === HOUR ? MINUTE : BY_WORD(language).get(word);
    if (unit === undefined) return undefined;
    total += Number(amount.replace(',', '.')) * unit;
    previous = unit;
  }
  return Math.round(total);
}

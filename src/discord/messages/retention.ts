import { type Language, shippedText } from '../../i18n/text.js';

const text = shippedText('retention');

/** A line of small print, on a host that removes old matches. */
export function keptFor({ keepDays, language }: { keepDays?: number | undefined; language: Language }): string | false {
  return keepDays !== undefined && `-# ${text(language, 'kept-for', { days: keepDays })}`;
}

export function notKept(language: Language): string {
  return text(language, 'not-kept');
}

import { type Language, shippedText } from '../../i18n/text.js';

const text = shippedText('contest');

/** Of one author in one contest, shared evenly between their matches. */
export const MAX_LOG_BYTES = 2_000_000;

/** Keeps the start and the end, which says why a program stopped. */
export function shortened(log: string, maxBytes: number, language: Language): string {
  const bytes = Buffer.from(log);
  if (bytes.length <= maxBytes) return log;
  const gap = `\n${text(language, 'log-cut')}\n`;
  const half = Math.floor((maxBytes - Buffer.byteLength(gap)) / 2);
  if (half <= 0) return '';
  // A cut may fall inside a character.
  const head = bytes.toString('utf8', 0, half).replace(/\ufffd+$/, '');
  const tail = bytes.toString('utf8', bytes.length - half).replace(/^\ufffd+/, '');
  return head + gap + tail;
}

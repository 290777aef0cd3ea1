import { stringify } from 'csv-stringify/sync';

/** What a spreadsheet would take for a formula, a number, a truth value or a date, even in quotes. */
const NOT_TEXT = [
  /^\P{L}/u,
  /^(true|false|vrai|faux)\s*$/i,
  /^(jan|f[eé][bv]|ma[riy]|a[pv]r|ju[nli]|aug|ao[uû]|sep|oct|nov|d[eé]c)\p{L}*[\s./-]*\d[\d\s.,/:-]*$/iu,
  /^(R|CHF|EUR|USD)\s*\d[\d\s.,]*$/,
];

function asText(text: string): string {
  return NOT_TEXT.some((pattern) => pattern.test(text)) ? `'${text}` : text;
}

/** A file for a spreadsheet. Numbers stay numbers, and a string that would not stay text gets an apostrophe before it. */
export function csvBytes(rows: (string | number)[][]): Buffer {
  return Buffer.from(
    stringify(rows, { bom: true, record_delimiter: 'windows', quoted_string: true, cast: { string: asText } }),
  );
}

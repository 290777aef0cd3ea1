import unhomoglyph from 'unhomoglyph';
import { plain } from './plain.js';

/** CommonJS, whose types say that it has a default export. */
const skeleton = unhomoglyph as unknown as (text: string) => string;

/**
 * What a hurried reader takes in of a text, so without its case, accents, spaces and emoji. There are two readings,
 * since a letter may pass for another in one case only, as the Cyrillic К does.
 */
export function readingsOf(text: string): string[] {
  return [skeleton(plain(text)), skeleton(text)].map((reading) =>
    // A capital I passes for an l, and so an i must too.
    skeleton(plain(reading))
      .replaceAll('i', 'l')
      .replace(/[\s\p{S}]/gu, ''),
  );
}

export function areAlike(one: readonly string[], other: readonly string[]): boolean {
  return one.some((reading) => other.includes(reading));
}

import { hasGlyph } from './font.js';
import { leadingPart, SMALLEST_SHARE } from './text.js';

const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/u;
const LETTERS = /[\p{L}\p{N}]/gu;
/** Piled-up accents would spill over their neighbours, and one that follows no letter has nothing to sit on. */
const STRAY_MARKS = /\p{M}{3,}|(?<![\p{L}\p{M}])\p{M}+/gu;
const EMPTY_BRACKETS = /\p{Ps} +\p{Pe}/gu;
/** The narrowest room that a picture gives a name: a player's panel, beside a score of 1000. */
const NARROWEST = { size: 30 * SMALLEST_SHARE, width: 135 };

function canDraw(text: string): boolean {
  return [...text].every(hasGlyph) && !UNPRINTABLE.test(text);
}

/** A styled letter, such as 𝓐, becomes a plain one. */
function drawableForm(character: string): string {
  return [character, character.normalize('NFKC')].find(canDraw) ?? (/\p{M}/u.test(character) ? '' : ' ');
}

function countLetters(text: string): number {
  return text.match(LETTERS)?.length ?? 0;
}

/** What the font has of a name, if that is enough to know it by: `Mia 🌻` gives Mia, but `山田2` nothing. */
function drawablePart(name: string): string | undefined {
  const seen = name.replace(/\p{Default_Ignorable_Code_Point}/gu, '').normalize('NFC');
  const part = [...seen]
    .map(drawableForm)
    .join('')
    .replace(STRAY_MARKS, '')
    .replace(EMPTY_BRACKETS, ' ')
    .replace(/\s+/g, ' ')
    .trim();
  const needed = countLetters(seen) > 1 ? 2 : 1;
  return part === seen || countLetters(part) >= needed ? part : undefined;
}

/** The first of these names that can be drawn. */
export function drawableName(...names: readonly string[]): string {
  return names.map(drawablePart).find(Boolean) ?? '?';
}

/** As much of a drawable name as every picture shows. */
export function partAlwaysShown(name: string): string {
  return leadingPart(name, NARROWEST.size, NARROWEST.width);
}

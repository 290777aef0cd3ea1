import { hasGlyph } from './font.js';

const UNPRINTABLE = /[\p{C}\p{Zl}\p{Zp}]/u;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** Piled-up accents would spill over their neighbours, and a leading one has no letter to sit on. */
const STRAY_MARKS = /^\p{M}|\p{M}{3}/u;

function tidy(name: string): string {
  return name
    .normalize('NFC')
    .replace(/\p{Zs}+/gu, ' ')
    .trim();
}

function canDraw(character: string): boolean {
  return hasGlyph(character) && !UNPRINTABLE.test(character);
}

/** The display name if the font has all of it, or else as much of the username as it has. */
export function drawableName(displayName: string, username: string): string {
  const name = tidy(displayName);
  if ([...name].every(canDraw) && VISIBLE.test(name) && !STRAY_MARKS.test(name)) return name;
  const fallback = tidy([...tidy(username).replace(/\p{M}/gu, '')].filter(canDraw).join(''));
  return VISIBLE.test(fallback) ? fallback : '?';
}

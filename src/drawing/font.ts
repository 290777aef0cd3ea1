import { type Font, openSync, type PathCommand } from 'fontkit';
import { LRUCache } from 'lru-cache';
import { packagePath } from '../package.js';

/** A line of text as shapes, so that no back end or system font has a say in it. */
export interface Outline {
  /** In ems. */
  readonly width: number;
  /** In font units, y upwards from the baseline. */
  readonly glyphs: readonly { readonly x: number; readonly y: number; readonly path: readonly PathCommand[] }[];
}

const font = openSync(packagePath('assets', 'fonts', 'FiraSans-Bold.ttf')) as Font;
const outlines = new LRUCache<string, Outline>({ max: 2000 });

export const UNITS_PER_EM = font.unitsPerEm;
export const CAP_HEIGHT = font.capHeight / UNITS_PER_EM;

export function hasGlyph(character: string): boolean {
  return font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}

export function outlineOf(text: string): Outline {
  const known = outlines.get(text);
  if (known) return known;
  const run = font.layout(text);
  let pen = 0;
  const glyphs = run.glyphs.map((glyph, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = run.positions[index] ?? {};
    const x = pen + xOffset;
    pen += xAdvance;
    return { x, y: yOffset, path: glyph.path.commands };
  });
  const outline = { width: pen / UNITS_PER_EM, glyphs };
  outlines.set(text, outline);
  return outline;
}

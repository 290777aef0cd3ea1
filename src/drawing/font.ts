import { createRequire } from 'node:module';
import type { Font, PathCommand } from 'fontkit';
import { LRUCache } from 'lru-cache';
import { packagePath } from '../package.js';

/** A line of text as shapes, so that no back end or system font has a say in it. */
export interface Outline {
  /** In ems, as is the height of a capital. */
  readonly width: number;
  readonly capHeight: number;
  readonly unitsPerEm: number;
  /** In font units, y upwards from the baseline. */
  readonly glyphs: readonly { readonly x: number; readonly y: number; readonly path: readonly PathCommand[] }[];
}

const outlines = new LRUCache<string, Outline>({ max: 2000 });

let opened: Font | undefined;

/** Opened on first use, so that a process that draws nothing does not load fontkit. */
function font(): Font {
  if (!opened) {
    const { openSync } = createRequire(import.meta.url)('fontkit') as typeof import('fontkit');
    opened = openSync(packagePath('assets', 'fonts', 'FiraSans-Bold.ttf')) as Font;
  }
  return opened;
}

export function hasGlyph(character: string): boolean {
  return font().hasGlyphForCodePoint(character.codePointAt(0) ?? 0);
}

export function outlineOf(text: string): Outline {
  const known = outlines.get(text);
  if (known) return known;
  const run = font().layout(text);
  let pen = 0;
  const glyphs = run.glyphs.map((glyph, index) => {
    const { xAdvance = 0, xOffset = 0, yOffset = 0 } = run.positions[index] ?? {};
    const x = pen + xOffset;
    pen += xAdvance;
    return { x, y: yOffset, path: glyph.path.commands };
  });
  const { capHeight, unitsPerEm } = font();
  const outline = { width: pen / unitsPerEm, capHeight: capHeight / unitsPerEm, unitsPerEm, glyphs };
  outlines.set(text, outline);
  return outline;
}

import type { Context } from './backend.js';
import { outlineOf } from './font.js';
import { stamp } from './sprites.js';
import { COLOURS } from './theme.js';

export interface TextStyle {
  readonly size: number;
  /** White, unless given. */
  readonly colour?: string;
  readonly align?: 'left' | 'centre' | 'right';
  /** Longer text shrinks, and is then cut short with an ellipsis. */
  readonly maxWidth?: number;
}

/** Text that shrank further could not be read on a phone. */
export const SMALLEST_SHARE = 0.75;
const SHIFT = { left: 0, centre: 0.5, right: 1 };

export function textWidth(text: string, size: number): number {
  return outlineOf(text).width * size;
}

export function fitText(text: string, size: number, maxWidth: number): { text: string; size: number } {
  const fitting = Math.min(size, Math.floor(maxWidth / outlineOf(text).width));
  const smallest = Math.ceil(size * SMALLEST_SHARE);
  if (fitting >= smallest) return { text, size: fitting };
  return { text: `${leadingPart(text, smallest, maxWidth)}…`, size: smallest };
}

/** As much of the text as fits before an ellipsis. */
export function leadingPart(text: string, size: number, maxWidth: number): string {
  if (textWidth(`${text}…`, size) <= maxWidth) return text;
  let kept = '';
  for (const letter of text.match(/\P{M}\p{M}*/gu) ?? []) {
    if (textWidth(`${(kept + letter).trimEnd()}…`, size) > maxWidth) break;
    kept += letter;
  }
  return kept.trimEnd();
}

export function wrapText(text: string, size: number, maxWidth: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= maxWidth) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Draws one line with its capitals centred on `y`, and returns its width. */
export function drawText(context: Context, wanted: string, x: number, y: number, style: TextStyle): number {
  const { text, size } = fitText(wanted, style.size, style.maxWidth ?? Number.POSITIVE_INFINITY);
  const colour = style.colour ?? COLOURS.text;
  const outline = outlineOf(text);
  const width = outline.width * size;
  const at = { x: x - width * SHIFT[style.align ?? 'left'], y: y + (outline.capHeight * size) / 2 };
  const margin = Math.ceil(size / 4);
  const bounds = { x: -margin, y: -5 * margin, width: Math.ceil(width) + 2 * margin, height: 7 * margin };
  stamp(context, `text ${size} ${colour} ${text}`, at, bounds, (own) => {
    trace(own, text, size / outline.unitsPerEm);
    own.fillStyle = colour;
    own.fill();
  });
  return width;
}

function trace(context: Context, text: string, scale: number): void {
  context.beginPath();
  for (const glyph of outlineOf(text).glyphs) {
    let pen = { x: 0, y: 0 };
    for (const { command, args } of glyph.path) {
      const [a = 0, b = 0, x = a, y = b] = args.map((value, index) =>
        index % 2 === 0 ? (glyph.x + value) * scale : -(glyph.y + value) * scale,
      );
      if (command === 'moveTo') context.moveTo(x, y);
      else if (command === 'lineTo') context.lineTo(x, y);
      else if (command === 'closePath') context.closePath();
      // TrueType's curves are quadratic, but `canvas` misdraws one that starts at (0, 0): give the equal cubic.
      else context.bezierCurveTo((pen.x + 2 * a) / 3, (pen.y + 2 * b) / 3, (x + 2 * a) / 3, (y + 2 * b) / 3, x, y);
      pen = { x, y };
    }
  }
}

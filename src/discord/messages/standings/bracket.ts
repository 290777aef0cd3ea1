import type { Context } from '../../../drawing/backend.js';
import type { Box } from '../../../drawing/geometry.js';
import { fillBox } from '../../../drawing/shapes.js';
import { drawText } from '../../../drawing/text.js';
import { COLOURS, WIDTH } from '../../../drawing/theme.js';
import { shippedText } from '../../../i18n/text.js';
import { type Line, roundsOf } from '../../../manager/tournament/formats/index.js';
import { type BracketPart, bracketPart } from './excerpt.js';
import { type Body, drawName, INNER_WIDTH, markFocus } from './frame.js';
import { roundName, type Sheet } from './words.js';

const text = shippedText('standings');

const HEADER = 40;
/** Only the first column has the seeds. */
const SEED_WIDTH = 36;
const PADDING = 7;
const WIDEST = 400;
const ROOMY = { line: 48, between: 18, gap: 28, size: 30 };
const TIGHT = { line: 40, between: 12, gap: 14, size: 25 };

interface Cell {
  readonly box: Box;
  readonly line: Line;
  /** Where its slot leads. */
  readonly next: Line | undefined;
  /** The other line of its slot. */
  readonly other: Line | undefined;
  readonly hasSeed: boolean;
}

/** Whoever went through is dark on light, and the others light on dark. */
function drawCell(context: Context, sheet: Sheet, { box, line, next, other, hasSeed }: Cell, size: number): void {
  const isThrough = typeof line === 'number' && next === line;
  const indent = hasSeed ? SEED_WIDTH : 0;
  const room = { ...box, x: box.x + PADDING + indent, width: box.width - 2 * PADDING - indent };
  const y = box.y + box.height / 2;
  fillBox(context, box, isThrough ? COLOURS.paper : COLOURS.panel, 8);
  if (line === 'empty') {
    const wording = other === 'empty' ? '–' : `(${text(sheet.language, 'bye')})`;
    drawText(context, wording, room.x, y, { size: 22, colour: COLOURS.muted });
  }
  if (typeof line !== 'number') return;
  if (hasSeed) {
    const colour = isThrough ? COLOURS.line : COLOURS.muted;
    drawText(context, String(line + 1), box.x + 21, y, { size: 21, colour, align: 'centre', maxWidth: 30 });
  }
  const unlit = next === 'open' ? COLOURS.text : COLOURS.muted;
  drawName(context, sheet, line, room, size, isThrough ? COLOURS.ink : unlit);
  if (line === sheet.focus) markFocus(context, box);
}

/** From the two slots that are `reach` above and below a slot's left edge. */
function drawFork(context: Context, x: number, y: number, reach: number, gap: number): void {
  const stem = x - gap / 2 - 1;
  const bar = (box: Box): void => fillBox(context, box, COLOURS.muted);
  bar({ x: stem, y: y - reach - 1, width: 2, height: 2 * reach + 2 });
  bar({ x: stem, y: y - 1, width: gap / 2 + 4, height: 2 });
  for (const by of [-reach, reach]) bar({ x: x - gap - 4, y: y + by - 1, width: gap / 2 + 4, height: 2 });
}

function notesOn({ language, tournament }: Sheet, { from, part, parts, columns }: BracketPart): string[] {
  if (parts === 1) return from > 1 ? [text(language, 'latest-rounds', { from })] : [];
  const to = from + columns.length - 2;
  return [text(language, 'part', { part: part + 1, parts, from, to, rounds: roundsOf(tournament) })];
}

export function bracketBody(sheet: Sheet): Body {
  const shown = bracketPart(sheet.tournament, sheet.focus);
  const { columns, from } = shown;
  const [firstLines = []] = columns;
  const count = columns.length - 1;
  const { line: lineHeight, between, gap, size } = count > 3 ? TIGHT : ROOMY;
  const width = Math.min(WIDEST, Math.floor((INNER_WIDTH - SEED_WIDTH - (count - 1) * gap) / count));
  const left = Math.round((WIDTH - SEED_WIDTH - count * width - (count - 1) * gap) / 2);
  const pitch = 2 * lineHeight + 2 + between;
  return {
    height: HEADER + (firstLines.length / 2) * pitch,
    seeds: firstLines.filter((line) => typeof line === 'number'),
    notes: notesOn(sheet, shown),
    paint(context, top) {
      for (const [column, lines] of columns.slice(0, -1).entries()) {
        const hasSeed = column === 0;
        const across = hasSeed
          ? { x: left, width: width + SEED_WIDTH }
          : { x: left + SEED_WIDTH + column * (width + gap), width };
        const heading = { size: 23, colour: COLOURS.muted, align: 'centre', maxWidth: width } as const;
        drawText(context, roundName(sheet, from + column), across.x + across.width / 2, top + 22, heading);
        const span = pitch * 2 ** column;
        for (const [index, line] of lines.entries()) {
          const slot = Math.floor(index / 2);
          const middle = top + HEADER + (slot + 0.5) * span;
          const isUpper = index % 2 === 0;
          if (isUpper && !hasSeed) drawFork(context, across.x, middle, span / 4, gap);
          const box = { ...across, y: isUpper ? middle - 1 - lineHeight : middle + 1, height: lineHeight };
          const other = lines[isUpper ? index + 1 : index - 1];
          drawCell(context, sheet, { box, line, next: columns[column + 1]?.[slot], other, hasSeed }, size);
        }
      }
    },
  };
}

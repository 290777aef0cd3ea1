import type { Context } from '../../../drawing/backend.js';
import type { Box } from '../../../drawing/geometry.js';
import { type Picture, pictureOf } from '../../../drawing/picture.js';
import { fillBox, fillPolygon, outlineBox } from '../../../drawing/shapes.js';
import { drawText, fitText, textWidth } from '../../../drawing/text.js';
import { COLOURS, WIDTH } from '../../../drawing/theme.js';
import { shippedText } from '../../../i18n/text.js';
import { type Sheet, summary, winnersLine } from './words.js';

const text = shippedText('standings');

export const MARGIN = 12;
export const INNER_WIDTH = WIDTH - 2 * MARGIN;
const HEADING = 104;
const BANNER = 72;
const NOTE = 32;
/** Names are cut short at three quarters of this, which is the size at which they are known to differ. */
const NAME_SIZE = 30;

export interface Body {
  readonly height: number;
  /** The seeds that it names. */
  readonly seeds: readonly number[];
  readonly notes: readonly string[];
  paint(context: Context, top: number): void;
}

function drawBanner(context: Context, wording: string): void {
  fillBox(context, { x: MARGIN, y: HEADING, width: INNER_WIDTH, height: BANNER - 12 }, COLOURS.gold, 14);
  const style = { size: 34, colour: COLOURS.ink, maxWidth: INNER_WIDTH - 90 };
  const fitted = fitText(wording, style.size, style.maxWidth);
  const [x, y] = [Math.round((WIDTH - textWidth(fitted.text, fitted.size) - 54) / 2), HEADING + 30];
  const crown = [
    [4, 14],
    [0, -11],
    [11, -1],
    [20, -16],
    [29, -1],
    [40, -11],
    [36, 14],
  ] as const;
  fillPolygon(context, COLOURS.ink, ...crown.map(([across, down]) => [x + across, y + down] as const));
  drawText(context, wording, x + 54, y, style);
}

/** Puts the heading and any winner above a table or a bracket, and its notes below. */
export function framed(sheet: Sheet, body: Body): Picture {
  const winners = winnersLine(sheet, 1);
  const top = HEADING + (winners ? BANNER : 0);
  const anyWithdrawn = body.seeds.some((seed) => sheet.tournament.entrants[seed]?.withdrawn);
  const notes = anyWithdrawn ? [...body.notes, text(sheet.language, 'struck-key')] : body.notes;
  const small = { colour: COLOURS.muted, align: 'centre', maxWidth: INNER_WIDTH } as const;
  return pictureOf(top + body.height + notes.length * NOTE + MARGIN, (context) => {
    drawText(context, sheet.title, WIDTH / 2, 38, { size: 40, align: 'centre', maxWidth: INNER_WIDTH });
    drawText(context, summary(sheet), WIDTH / 2, 80, { size: 26, ...small });
    if (winners) drawBanner(context, winners);
    body.paint(context, top);
    for (const [index, note] of notes.entries()) {
      drawText(context, note, WIDTH / 2, top + body.height + index * NOTE + 18, { size: 23, ...small });
    }
  });
}

/** Struck out, if they have withdrawn. */
export function drawName(context: Context, sheet: Sheet, seed: number, room: Box, size: number, colour: string): void {
  const fitted = fitText(sheet.names[seed] ?? '', NAME_SIZE, room.width);
  const y = room.y + room.height / 2;
  const width = drawText(context, fitted.text, room.x, y, { size: Math.min(size, fitted.size), colour });
  if (sheet.tournament.entrants[seed]?.withdrawn) {
    fillBox(context, { x: room.x - 2, y, width: Math.ceil(width) + 4, height: 2 }, colour);
  }
}

export function markFocus(context: Context, box: Box): void {
  const y = box.y + box.height / 2;
  outlineBox(context, box, COLOURS.gold, 8, 4);
  fillPolygon(context, COLOURS.gold, [box.x - 11, y - 12], [box.x + 5, y], [box.x - 11, y + 12]);
}

import type { Context } from './backend.js';
import type { Box } from './geometry.js';
import { drawTag, drawToken, fillBox, outlineBox } from './shapes.js';
import { stamp } from './sprites.js';
import { drawText, textWidth } from './text.js';
import { COLOURS, seatStyle } from './theme.js';

export interface PlayerPanel {
  readonly seat: number;
  readonly name: string;
  readonly score: string;
  readonly unit: string;
  /** The player to move, or the winner. */
  readonly lit: boolean;
  /** A word or two on the top edge. */
  readonly tag: string | undefined;
}

const UNIT_WIDTH = 64;

/** Where the panels of two players go: side 0 is on the left. */
export function panelBox(side: number): Box {
  return { x: 12 + side * 353, y: 20, width: 343, height: 102 };
}

/** Returns the room left under the name, for the game's own stocks. */
export function drawPlayerPanel(context: Context, box: Box, panel: PlayerPanel): Box {
  const { seat, lit, tag } = panel;
  const { x, y, width, height } = box;
  const frame = { x: 0, y: 0, width, height };
  stamp(context, `panel ${seat} ${lit} ${width} ${height}`, box, frame, (own) => {
    fillBox(own, frame, lit ? seatStyle(seat).colour : COLOURS.panel, 16);
    fillBox(own, { x: 9, y: height - 42, width: width - 83, height: 33 }, COLOURS.ground, 10);
    if (lit) outlineBox(own, frame, COLOURS.text, 16, 3);
    drawToken(own, seat, { x: 34, y: 34 }, 19);
  });
  const scoreWidth = Math.max(50, textWidth(panel.score, 50));
  const scoreX = x + width - 14 - scoreWidth / 2;
  drawText(context, panel.score, scoreX, y + 38, { size: 50, align: 'centre' });
  // Under the score, as far as the stocks on its left allow.
  const unitX = Math.max(scoreX, x + width - 70 + Math.min(UNIT_WIDTH, textWidth(panel.unit, 22)) / 2);
  drawText(context, panel.unit, unitX, y + height - 25, { size: 22, align: 'centre', maxWidth: UNIT_WIDTH });
  drawText(context, panel.name, x + 62, y + 35, { size: 30, maxWidth: width - scoreWidth - 86 });
  if (tag) {
    const look = lit ? { colour: COLOURS.ink, fill: COLOURS.text } : { colour: COLOURS.text, fill: COLOURS.line };
    drawTag(context, tag, { x: x + width / 2, y: y + 1 }, { size: 22, ...look });
  }
  return { x: x + 16, y: y + height - 41, width: width - 97, height: 32 };
}

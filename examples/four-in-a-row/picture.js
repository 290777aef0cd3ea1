import {
  COLOURS,
  drawDisc,
  drawLine,
  drawTag,
  drawText,
  drawToken,
  fillBox,
  outlineBox,
  pictureOf,
  seatStyle,
} from 'tourelle/sdk';
import { COLUMNS, ROWS } from './rules.js';
import { text } from './words.js';

const CELL = 96;
const BOARD = { x: 12, y: 120, width: COLUMNS * CELL + 24, height: ROWS * CELL + 72 };

function centre({ x, y }) {
  return { x: BOARD.x + 60 + x * CELL, y: BOARD.y + 60 + y * CELL };
}

function drawPlayer(context, seat, view, { names, language, outcome }) {
  const box = { x: 12 + seat * 354, y: 26, width: 342, height: 80 };
  const lit = outcome ? outcome.ranks[seat] === 1 : view.turn === seat;
  fillBox(context, box, lit ? seatStyle(seat).colour : COLOURS.panel, 20);
  drawToken(context, seat, { x: box.x + 44, y: 66 }, 24);
  drawText(context, names[seat], box.x + 86, 68, { size: 34, maxWidth: 240 });
  if (!lit) return;
  const result = outcome?.ranks[1 - seat] === 1 ? 'draw' : 'winner';
  const style = { size: 26, colour: COLOURS.ink, fill: outcome ? COLOURS.gold : COLOURS.text };
  outlineBox(context, box, style.fill, 20, 4);
  drawTag(context, text(language, outcome ? result : 'to-play'), { x: box.x + 171, y: 24 }, style);
}

function drawBoard(context, { rows, last, line }) {
  const places = rows.flatMap((row, y) => row.map((seat, x) => ({ seat, ...centre({ x, y }) })));
  fillBox(context, BOARD, COLOURS.line, 28);
  for (const { x, y } of places) drawDisc(context, x, y, 42, COLOURS.ground);
  if (line) drawLine(context, centre(line[0]), centre(line.at(-1)), COLOURS.gold, 40);
  for (const { x, y } of (line ?? (last ? [last] : [])).map(centre)) drawDisc(context, x, y, 48, COLOURS.gold);
  for (const { seat, x, y } of places) {
    if (seat !== null) drawToken(context, seat, { x, y }, seat === 0 ? 38 : 35);
  }
  for (let x = 0; x < COLUMNS; x++) {
    const [colour, fill] = x === last?.x ? [COLOURS.ink, COLOURS.gold] : [COLOURS.text, COLOURS.line];
    drawTag(context, `${x + 1}`, centre({ x, y: ROWS - 0.2 }), { size: 36, colour, fill });
  }
}

export function draw(view, scene) {
  return pictureOf(BOARD.y + BOARD.height + 12, (context) => {
    for (const seat of [0, 1]) drawPlayer(context, seat, view, scene);
    drawBoard(context, view);
  });
}

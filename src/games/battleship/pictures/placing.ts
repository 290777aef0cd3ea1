import {
  COLOURS,
  type Context,
  centreOf,
  drawColumnNumbers,
  drawCross,
  drawDisc,
  drawRowLetters,
  drawText,
  fillBox,
  fillPath,
  type Grid,
  inset,
  type Picture,
  pictureOf,
  type Scene,
  WIDTH,
} from '../../../sdk/index.js';
import { chosenEnd, describeMove, placementsFrom } from '../controls.js';
import { FLEET, missingLengths, shipBetween } from '../rules/fleet.js';
import { makeSquare, parseMove, ROWS } from '../rules/notation.js';
import { isFull } from '../rules/placing.js';
import { Action, type Fleet, type Move, type View } from '../rules/types.js';
import { text } from '../text.js';
import { drawTarget } from './marks.js';
import { drawSea, drawShip, seaAt, shipBox, squareBox, traceHull } from './sea.js';

const HEIGHT = 846;
const GRID = seaAt(54, 186, 64);
const UNPLACED = { x: 12, y: 72, width: 696, height: 68 };
const UNPLACED_CELL = 36;

/** The ships still to place; the others have left an outline. */
function drawUnplaced(context: Context, { ships }: Fleet): void {
  const missing = missingLengths(ships);
  fillBox(context, UNPLACED, COLOURS.panel, 16);
  let x = UNPLACED.x + 18;
  for (const length of FLEET) {
    const box = { x, y: UNPLACED.y + 16, width: length * UNPLACED_CELL, height: UNPLACED_CELL };
    if (missing.includes(length)) {
      missing.splice(missing.indexOf(length), 1);
      drawShip(context, box);
    } else {
      traceHull(context, { x: x + 4, y: box.y + 4, width: box.width - 8, height: box.height - 8 });
      fillPath(context, COLOURS.ground);
    }
    x += box.width + 12;
  }
}

/** Each square where the other end may go shows the length of the ship that it would make. */
function drawReach(context: Context, view: View, end: number): void {
  drawTarget(context, squareBox(GRID, end));
  const start = centreOf(squareBox(GRID, end));
  drawDisc(context, start.x, start.y, 12, COLOURS.ink);
  for (const { to } of placementsFrom(view, end)) {
    const at = centreOf(squareBox(GRID, to));
    drawDisc(context, at.x, at.y, 24, COLOURS.good);
    drawText(context, `${shipBetween(end, to)?.length}`, at.x, at.y, { size: 32, align: 'centre' });
  }
}

/** A new ship is framed, and so is a fleet to confirm. Ships that would go are crossed out. */
function drawPreview(context: Context, grid: Grid, own: Fleet, move: Move): void {
  if (move.action === Action.PLACE) {
    const box = shipBox(grid, [move.from, move.to]);
    drawShip(context, box);
    drawTarget(context, box);
    return;
  }
  const removed = move.action === Action.CLEAR || (move.action === Action.RANDOM && isFull(own));
  for (const box of own.ships.map((ship) => shipBox(grid, ship))) {
    if (removed) drawCross(context, centreOf(box), 20, COLOURS.alert, 10);
    else if (move.action === Action.READY) drawTarget(context, inset(box, 5));
  }
}

function titleOf(own: Fleet, end: number | undefined, { language }: Scene): string {
  if (end !== undefined) return text(language, 'picture-other-end', { from: makeSquare(end) });
  if (own.ready) return text(language, 'picture-ready');
  return text(language, isFull(own) ? 'picture-confirm' : 'picture-place');
}

export function placingPicture(view: View, own: Fleet, scene: Scene): Picture {
  const preview = parseMove(scene.preview ?? '');
  const end = preview ? undefined : chosenEnd(view, scene);
  const title = preview ? describeMove(view, preview, scene.language) : titleOf(own, end, scene);
  // With nothing left to place, their row is cut away.
  const cut = isFull(own) ? UNPLACED.height + 8 : 0;
  return pictureOf(HEIGHT - cut, (context) => {
    drawText(context, title, WIDTH / 2, 38, { size: 38, colour: COLOURS.gold, align: 'centre', maxWidth: WIDTH - 24 });
    if (cut === 0) drawUnplaced(context, own);
    const grid = { ...GRID, y: GRID.y - cut };
    drawColumnNumbers(context, grid, 30);
    drawRowLetters(context, grid, ROWS, 30, 24);
    drawSea(context, grid, own.ships, []);
    if (end !== undefined) drawReach(context, view, end);
    if (preview) drawPreview(context, grid, own, preview);
  });
}

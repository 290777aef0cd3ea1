import { COLOURS, drawText, fillBox, inset, reusable } from '../../../sdk/index.js';

// Besides its colour, a tower that can fall is wider, heavily outlined and numbered dark on light.
export const GOLD = { width: 52, rim: 3, top: COLOURS.gold, side: '#e8940f', edge: '#4a2c00', digit: COLOURS.ink };
export const STONE = { width: 44, rim: 1, top: '#566383', side: '#8e9ab6', edge: '#2f3850', digit: COLOURS.text };
const TOP = 28;
const STOREY = 8;

/** A stack of blocks seen from the front and above, with its height on top. */
export const drawTower = reusable((context, height: number, canFall: boolean) => {
  const look = canFall ? GOLD : STONE;
  const total = TOP + height * STOREY;
  const body = { x: -look.width / 2, y: -total / 2, width: look.width, height: total };
  fillBox(context, inset(body, -look.rim), look.edge, 6 + look.rim);
  for (let storey = height; storey > 0; storey--) {
    fillBox(context, { ...body, y: body.y + storey * STOREY + 2, height: TOP }, look.edge, 6);
    fillBox(context, { ...body, y: body.y + storey * STOREY, height: TOP }, look.side, 6);
  }
  fillBox(context, { ...body, height: TOP + 1 }, look.top, 6);
  drawText(context, `${height}`, 0, body.y + TOP / 2 + 1, { size: 31, colour: look.digit, align: 'centre' });
});

/** One loose block. */
export const drawBlock = reusable((context) => {
  const body = { x: -10, y: -9, width: 20, height: 18 };
  fillBox(context, inset(body, -2), GOLD.edge, 5);
  fillBox(context, body, GOLD.side, 3);
  fillBox(context, { ...body, height: 12 }, GOLD.top, 3);
});

const RUBBLE = [
  [-25, 22, 0.4],
  [25, 23, -0.5],
  [-26, -21, -0.3],
] as const;

/** What is left of a tower, around the piece that felled it. */
export const drawRubble = reusable((context) => {
  for (const [x, y, angle] of RUBBLE) {
    context.save();
    context.translate(x, y);
    context.rotate(angle);
    context.scale(0.75, 0.75);
    drawBlock(context, { x: 0, y: 0 });
    context.restore();
  }
});

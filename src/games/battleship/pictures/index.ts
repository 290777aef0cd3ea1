import {
  COLOURS,
  type Context,
  drawColumnNumbers,
  drawRowLetters,
  drawText,
  type Grid,
  nameOf,
  type Picture,
  type Pictures,
  type Point,
  pictureOf,
  type Scene,
  SEATS,
  type Seat,
  seatStyle,
  textWidth,
  WIDTH,
} from '../../../sdk/index.js';
import { isAiming } from '../aiming.js';
import { shotsAt, visibleShips } from '../rules/battle.js';
import { SIDE } from '../rules/fleet.js';
import { ROWS } from '../rules/notation.js';
import type { BattleshipTypes, View } from '../rules/types.js';
import { text } from '../text.js';
import { drawAim, drawAreas } from './aiming.js';
import { helpPicture } from './help.js';
import { drawSwatch, squareAround } from './marks.js';
import { placingPicture } from './placing.js';
import { drawShipsAndShots, drawWater, seaAt } from './sea.js';
import { drawBanner, drawPlayer } from './standing.js';

const TOP = 280;
const MARKS = ['miss', 'hit', 'sunk', 'last'] as const;
const KEY = { size: 26, colour: COLOURS.muted };
const PUBLIC_SEAS = [seaAt(12, TOP, 33), seaAt(378, TOP, 33)] as const;
/** The grid to aim at gets the most room. */
const PRIVATE_SEAS = { fleet: seaAt(32, TOP, 24), shots: seaAt(310, TOP, 40) };

function drawWaters(context: Context, grid: Grid, view: View, seat: Seat, caption: string, areas = false): void {
  const width = grid.cellWidth * SIDE;
  const style = { size: 28, colour: seatStyle(seat).light, align: 'centre', maxWidth: width } as const;
  drawText(context, caption, grid.x + width / 2, TOP - 56, style);
  drawColumnNumbers(context, grid, Math.min(26, grid.cellWidth - 4));
  drawWater(context, grid);
  if (areas) drawAreas(context, grid);
  drawShipsAndShots(context, grid, visibleShips(view, seat), shotsAt(view, seat));
}

function drawKey(context: Context, mark: (typeof MARKS)[number], at: Point, { language }: Scene): void {
  drawSwatch(context, mark, squareAround({ x: at.x + 14, y: at.y }, 28));
  drawText(context, text(language, `picture-key-${mark}`), at.x + 40, at.y, KEY);
}

function framed(height: number, view: View, scene: Scene, left: Seat, rest: (context: Context) => void): Picture {
  return pictureOf(height, (context) => {
    drawPlayer(context, view, scene, left, 0);
    drawPlayer(context, view, scene, 1 - left, 1);
    drawBanner(context, view, scene);
    rest(context);
  });
}

function publicPicture(view: View, scene: Scene): Picture {
  return framed(672, view, scene, 0, (context) => {
    for (const seat of SEATS)
      drawWaters(
        context,
        PUBLIC_SEAS[seat],
        view,
        seat,
        text(scene.language, 'picture-shots-at', { name: nameOf(seat, scene) }),
      );
    drawRowLetters(context, PUBLIC_SEAS[1], ROWS, 26, 18);
    const widths = MARKS.map((mark) => textWidth(text(scene.language, `picture-key-${mark}`), KEY.size) + 72);
    let x = (WIDTH + 32 - widths.reduce((sum, width) => sum + width)) / 2;
    MARKS.forEach((mark, index) => {
      drawKey(context, mark, { x, y: 642 }, scene);
      x += widths[index] ?? 0;
    });
  });
}

function privatePicture(view: View, scene: Scene, seat: Seat): Picture {
  const { fleet, shots } = PRIVATE_SEAS;
  const aiming = !scene.readOnly && isAiming(view, scene);
  return framed(694, view, scene, seat, (context) => {
    drawWaters(context, fleet, view, seat, text(scene.language, 'picture-your-fleet'));
    drawRowLetters(context, fleet, ROWS, 20, 15);
    drawWaters(context, shots, view, 1 - seat, text(scene.language, 'picture-your-shots'), aiming);
    if (aiming) drawAim(context, shots, shotsAt(view, 1 - seat), scene);
    drawRowLetters(context, shots, ROWS, 26, 16);
    MARKS.forEach((mark, index) => {
      drawKey(context, mark, { x: fleet.x, y: 549 + index * 38 }, scene);
    });
  });
}

export const pictures: Pictures<BattleshipTypes> = {
  draw(view, scene) {
    const { viewer, own } = view;
    if (viewer === 'spectator' || !own) return publicPicture(view, scene);
    return view.placing && !scene.outcome ? placingPicture(view, own, scene) : privatePicture(view, scene, viewer);
  },
  help: (language) => ({ picture: helpPicture(language), altText: text(language, 'picture-help-alt') }),
};

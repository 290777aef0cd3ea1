import type { Spot } from '../world.js';
import { centreOf } from './layout.js';

export const HOME_TOP = 9;
export const HOME_RADIUS = 4;

/** Every people starts on this: sand (.), cotton (c), cotton down to the water (R), wild plants (w) and spheres (@). */
const PLAN = [
  '   cww   ',
  ' cwwRwwc ',
  ' wwRcRww ',
  '.cwcRcwc.',
  '.........',
  '.........',
  ' .@@.@@. ',
  ' .@@.@@. ',
  '   ...   ',
];

export interface Plot extends Spot {
  readonly mark: string;
}

/** The plan around a well, turned so that the spheres are on the side of the map's centre. */
export function homePlots(well: Spot, side: number): Plot[] {
  const centre = centreOf(side);
  const [towardsX, towardsY] = [centre.x - well.x, centre.y - well.y];
  const [aheadX, aheadY] =
    Math.abs(towardsX) > Math.abs(towardsY) ? [Math.sign(towardsX), 0] : [0, Math.sign(towardsY)];
  return PLAN.flatMap((line, row) =>
    [...line].map((mark, rank) => {
      const [ahead, across] = [row - HOME_RADIUS, rank - HOME_RADIUS];
      return { mark, x: well.x + ahead * aheadX + across * aheadY, y: well.y + ahead * aheadY - across * aheadX };
    }),
  ).filter(({ mark }) => mark !== ' ');
}

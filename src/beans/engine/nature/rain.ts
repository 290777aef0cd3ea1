import { Random } from '../../../sdk/random.js';
import { HEIGHT, MAX_WATER, RAINDROP, SEASON_TURNS, WET_TURNS_PER_DROP } from '../constants.js';
import { type Cell, Cube, NONE, type World } from '../world.js';

/** The columns that get a drop on each turn of the year. Opposite columns get theirs together. */
export function rainCalendar({ seed, side }: World): number[][] {
  const last = side * side - 1;
  const half = Array.from({ length: Math.floor(last / 2) + 1 }, (_, column) => column);
  const order = new Random(seed, 'rain').shuffled(half);
  const sharesOf = (count: number): number[][] =>
    Array.from({ length: count }, (_, share) =>
      order
        .filter((_, rank) => rank % count === share)
        .flatMap((column) => (column === last - column ? [column] : [column, last - column]))
        .sort((one, other) => one - other),
    );
  const wet = sharesOf(WET_TURNS_PER_DROP);
  const wetSeason = Array.from({ length: SEASON_TURNS }, (_, turn) => wet[turn % WET_TURNS_PER_DROP] ?? []);
  return [...wetSeason, ...sharesOf(SEASON_TURNS)];
}

/** Where a drop on this column lands, or NONE if it is lost. */
export function landingCell({ cubes, water }: World, column: number): Cell {
  const floor = column * HEIGHT;
  let top = floor + HEIGHT - 1;
  while (top >= floor && (cubes[top] === Cube.EMPTY || cubes[top] === Cube.SPHERE)) top--;
  const lowest = top >= floor && cubes[top] === Cube.COTTON ? top : top + 1;
  for (let cell = lowest; cell < floor + HEIGHT; cell++) if ((water[cell] ?? 0) + RAINDROP <= MAX_WATER) return cell;
  return NONE;
}

import { Random } from '../../../sdk/random.js';
import { SEASON_TURNS } from '../constants.js';
import type { World } from '../world.js';
import { Elements } from './elements.js';

const WET_TURNS_PER_DROP = 5;

/** Water and plants, under the rain of the world's seed. */
export class Nature extends Elements {
  constructor(world: World) {
    super(world, rainCalendar(world));
  }
}

/** The columns that get a drop on each turn of the year. Opposite columns get theirs together. */
function rainCalendar({ seed, side }: World): number[][] {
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

import type { Random } from '../../../sdk/random.js';
import { ROCK_LAYERS, SEA_LEVEL } from '../constants.js';
import { Cube, type Spot } from '../world.js';
import { HOME_RADIUS, HOME_TOP } from './home.js';
import { centreOf, distance, distanceToEdge, distanceToNearest, type Layout, ringOf } from './layout.js';
import { blend, makeNoise } from './noise.js';

/** A column: rock, then sand, then `cover` from the height `coverFrom` to `top`. */
export interface Ground extends Spot {
  top: number;
  cover: Cube;
  coverFrom: number;
  wild: boolean;
}

interface Island extends Spot {
  readonly radius: number;
}

/** Rain leaves an island through its shores alone, so a wider one would flood. */
const MAX_RADIUS = 11;
const MIN_ISLET_RADIUS = 2.5;
const HOME_ISLAND = 6.5;
const CHANNEL = 2.8;
const WARP = 3.5;

/** One entry a column, in the world's order. */
export function shapeTerrain(random: Random, side: number, { wells, homes }: Layout): Ground[] {
  const noise = (scale: number) => makeNoise(random, side, homes.length, scale);
  const [bays, coves, hills, fields, roots, crags] = [noise(9), noise(4), noise(6), noise(5), noise(2), noise(4)];
  const [outwards, around] = [noise(8), noise(8)];
  const islands = placeIslands(random, side, wells, homes);
  const centre = centreOf(side);
  /** Bends shores and channels, but leaves the wells in place. Measured from the centre, to keep the symmetry. */
  const warped = (spot: Spot, fromWell: number): Spot => {
    const scale = blend(0, WARP, fromWell / MAX_RADIUS) / Math.max(MAX_RADIUS, distance(spot, centre));
    const [x, y] = [(spot.x - centre.x) * scale, (spot.y - centre.y) * scale];
    return { x: spot.x + x * outwards(spot) - y * around(spot), y: spot.y + y * outwards(spot) + x * around(spot) };
  };
  return Array.from({ length: side * side }, (_, column): Ground => {
    const spot = { x: column % side, y: Math.floor(column / side) };
    const [fromHome, fromWell] = [distanceToNearest(spot, homes), distanceToNearest(spot, wells)];
    const [shore, nextShore] = twoNearestShores(warped(spot, fromWell), islands);
    const inland = Math.min(
      Math.max(shore + 3 * bays(spot), 3.8 - fromWell, HOME_ISLAND - fromHome) + 1.5 * coves(spot),
      1.5 * (distanceToEdge(spot, side) - 1) + coves(spot) - 0.5,
      // A channel parts neighbouring islands.
      0.75 * (shore - nextShore - CHANNEL),
    );
    const rise = inland < 0 ? inland * 0.9 : Math.min(inland * 0.75, 3.6) + blend(0, 2.4 * hills(spot), inland / 6);
    const height = SEA_LEVEL + 1 + (inland < 0 ? rise : Math.max(0, rise));
    const eased = inland < 0 ? height : blend(HOME_TOP + 0.5, height, (fromHome - HOME_RADIUS + 1) / 4);
    const top = Math.max(ROCK_LAYERS - 1, Math.floor(eased));
    const ground = { ...spot, top, cover: Cube.SAND, coverFrom: top + 1, wild: false };
    if (inland < 1.2 || fromHome < HOME_RADIUS + 1.5) return ground;
    if (fields(spot) > 0.05) {
      return { ...ground, cover: Cube.COTTON, coverFrom: roots(spot) > 0.3 ? SEA_LEVEL : Math.max(top - 1, SEA_LEVEL) };
    }
    const isCrag = crags(spot) > 0.45 && fromWell > 3;
    return isCrag ? { ...ground, cover: Cube.ROCK, coverFrom: top, top: top + 1 } : ground;
  });
}

/** How far inland a spot is on the two nearest islands; negative at sea. */
function twoNearestShores(spot: Spot, islands: readonly Island[]): [number, number] {
  let [first, second] = [Number.NEGATIVE_INFINITY, Number.NEGATIVE_INFINITY];
  for (const island of islands) {
    const inland = island.radius - distance(spot, island);
    second = Math.max(second, Math.min(first, inland));
    first = Math.max(first, inland);
  }
  return [first, second];
}

/** An island around each well, then islets wherever the sea is wide. */
function placeIslands(random: Random, side: number, wells: readonly Spot[], homes: readonly Spot[]): Island[] {
  const islands = wells.map((well) => ({
    ...well,
    radius: Math.max(
      homes.includes(well) ? HOME_ISLAND - 1 : 0,
      Math.min(MAX_RADIUS, distanceToEdge(well, side) - 2, (distanceToNearest(well, wells) - CHANNEL) / 2),
    ),
  }));
  for (let attempt = 0; attempt < 2 * side; attempt++) {
    const spot = { x: random.below(side), y: random.below(side) };
    const copies = homes.length === 2 ? ringOf(spot, side, 2) : [spot];
    const radius = Math.min(
      MAX_RADIUS,
      distanceToEdge(spot, side) - 1,
      ...copies.slice(1).map((copy) => (distance(spot, copy) - CHANNEL) / 2),
      ...islands.map((island) => distance(spot, island) - island.radius - CHANNEL),
    );
    if (radius >= MIN_ISLET_RADIUS) islands.push(...copies.map((copy) => ({ ...copy, radius })));
  }
  return islands;
}

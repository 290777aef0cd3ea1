import { Random } from '../../../sdk/random.js';
import { COTTON_HOLDS, HOME_RANGE, MAX_ENERGY, MAX_WATER, ROCK_LAYERS, SEA_LEVEL, WILD_PERCENT } from '../constants.js';
import { blankWorld, Cube, cellAt, NONE, type Sphere, type Spot, type Well, type World } from '../world.js';
import { HOME_TOP, homePlots, type Plot } from './home.js';
import { distance, distanceToNearest, layOut } from './layout.js';
import { makeNoise, type Noise } from './noise.js';
import { digStraits } from './straits.js';
import { type Ground, shapeTerrain } from './terrain.js';

const BAND_WIDTH = 12;

/** An archipelago with its spheres placed and its water at rest. For two peoples, half a turn leaves it unchanged. */
export function generateWorld(seed: string, side: number, peoples: number): World {
  const random = new Random(seed, 'map');
  const layout = layOut(random, side, peoples);
  const terrain = shapeTerrain(random, side, layout);
  const homes = layout.homes.map((well) => homePlots(well, side));
  for (const plot of homes.flat()) terrain[plot.y * side + plot.x] = groundOf(plot);
  const kept = [...homes.flat(), ...layout.wells];
  digStraits(terrain, side, (ground) => distanceToNearest(ground, kept) > 1);
  const wells = layout.wells.map((spot) => raiseWell(terrain, side, spot));
  scatterWildPlants(terrain, layout.homes, makeNoise(random, side, peoples, 2.3));
  const spheres = homes.flatMap((plots, people) => spheresOn(plots, side, people));
  const world = blankWorld(side, { seed, peoples, spheres, wells });
  for (const ground of terrain) fillColumn(world, ground);
  return world;
}

function groundOf({ x, y, mark }: Plot): Ground {
  const cover = 'cwR'.includes(mark) ? Cube.COTTON : Cube.SAND;
  return { x, y, top: HOME_TOP, cover, coverFrom: mark === 'R' ? SEA_LEVEL : HOME_TOP - 1, wild: mark === 'w' };
}

function spheresOn(plots: readonly Plot[], side: number, people: number): Sphere[] {
  return plots
    .filter(({ mark }) => mark === '@')
    .map(({ x, y }, id) => {
      return { people, id, cell: cellAt({ side }, x, y, HOME_TOP + 1), energy: MAX_ENERGY, beans: 0, seeds: 0 };
    });
}

/** One cube above the ground around it, so that it can be given to from all four sides and from above. */
function raiseWell(terrain: Ground[], side: number, { x, y }: Spot): Well {
  const column = y * side + x;
  const top = 1 + Math.max(...[-side, -1, 1, side].map((step) => terrain[column + step]?.top ?? 0));
  terrain[column] = { x, y, top, cover: Cube.WELL, coverFrom: 0, wild: false };
  return { x, y, top, owner: NONE, beans: 0 };
}

/** In each band of distance from its home, every people has the same number of wild plants nearest to it. */
function scatterWildPlants(terrain: readonly Ground[], homes: readonly Spot[], fertility: Noise): void {
  const bands: Ground[][][] = [];
  for (const ground of terrain) {
    if (ground.cover !== Cube.COTTON) continue;
    const distances = homes.map((home) => distance(ground, home));
    const nearest = Math.min(...distances);
    const people = distances.indexOf(nearest);
    if (nearest <= HOME_RANGE || people !== distances.lastIndexOf(nearest)) continue;
    const band = Math.floor((nearest - HOME_RANGE) / BAND_WIDTH);
    bands[band] ??= homes.map(() => []);
    bands[band][people]?.push(ground);
  }
  bands.forEach((fields) => {
    const share = Math.floor((fields.flat().length * WILD_PERCENT) / 100 / homes.length);
    const count = Math.min(share, ...fields.map((field) => field.length));
    for (const field of fields) {
      field.sort((one, other) => fertility(other) - fertility(one));
      for (const ground of field.slice(0, count)) ground.wild = true;
    }
  });
}

function fillColumn(world: World, { x, y, top, cover, coverFrom, wild }: Ground): void {
  const { cubes, water, growth } = world;
  const floor = cellAt(world, x, y, 0);
  cubes.fill(Cube.ROCK, floor, floor + ROCK_LAYERS);
  cubes.fill(Cube.SAND, floor + ROCK_LAYERS, floor + top + 1);
  cubes.fill(cover, floor + coverFrom, floor + top + 1);
  for (let z = 0; z <= Math.max(top, SEA_LEVEL); z++) {
    const cube = cubes[floor + z];
    if (z <= SEA_LEVEL && cube !== Cube.ROCK) water[floor + z] = MAX_WATER;
    else if (cube === Cube.COTTON) water[floor + z] = COTTON_HOLDS;
  }
  if (wild) growth[floor + top] = 0;
}

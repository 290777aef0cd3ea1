import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HEIGHT } from '../../src/beans/engine/constants.js';
import { Cube, cellAt, NONE, type Position, positionOf, type World } from '../../src/beans/engine/world.js';
import { Random } from '../../src/sdk/random.js';
import { DOWN, EAST, give, harvest, move, plant, STAY, scenario, send, UP, WEST, type Wish } from './scenario.js';

const SIDE = 3;
const TURNS = 40;
const PEOPLES = ['abcd', 'xyz', 'uv'];
const NAMES = [...PEOPLES.join('')];
const STEPS: Position[] = [STAY, EAST, WEST, UP, DOWN, DOWN, [0, 1, 0], [0, -1, 0], [1, 1, 0], [-(2 ** 40), 0, 30]];
const AMOUNTS = [0, 0, 0, 1, 1, 2, 3, 4, 10, -1, 2 ** 40];

type Scene = ReturnType<typeof scenario>;

function crowd(seed: string, peoples = PEOPLES): Scene {
  const random = new Random(seed, 'world');
  const columns = Array.from({ length: SIDE * SIDE }, (_, index) => {
    if (index % 4 === 0) return 'W'.repeat(1 + random.below(3));
    return Array.from({ length: random.below(4) }, () => random.pick([...'.RSCPPP'])).join('');
  });
  for (const name of NAMES) columns[random.below(columns.length)] += name + random.pick(['', '', '', '', '.S']);
  const drawing = columns.map((column, index) => `${index > 0 && index % SIDE === 0 ? '/ ' : ''}${column || '.'}`);
  const stock = NAMES.map((name) => [name, { energy: random.below(20), beans: random.below(11) }]);
  return scenario(drawing.join(' '), { side: SIDE, seed, peoples, spheres: Object.fromEntries(stock) });
}

/** Spheres often repeat their last order, or no harvest would ever end. */
function script(seed: string): Record<string, Wish | undefined>[] {
  const random = new Random(seed, 'orders');
  const draw = () => {
    const [by, amount] = [random.pick(STEPS), random.pick(AMOUNTS)];
    const [flight, gift] = [move(by, amount), give(by, amount + 1)];
    return random.pick([undefined, flight, flight, flight, gift, gift, harvest, plant, send([amount & 255])]);
  };
  let last: Record<string, Wish | undefined> = {};
  return Array.from({ length: TURNS }, () => {
    last = Object.fromEntries(
      NAMES.map((name) => [name, random.below(10) < (last[name] === harvest ? 9 : 2) ? last[name] : draw()]),
    );
    return last;
  });
}

function forEverySeed(check: (seed: string) => void): void {
  fc.assert(fc.property(fc.noShrink(fc.uuid()), check), { seed: 2000, numRuns: 30 });
}

function forEveryTurn(check: (before: World, scene: Scene, wishes: Record<string, Wish | undefined>) => void): void {
  forEverySeed((seed) => {
    const scene = crowd(seed);
    for (const wishes of script(seed)) check(structuredClone(scene.world), scene.step(wishes), wishes);
  });
}

function near(world: World, one: number, other: number): boolean {
  const [from, to] = [positionOf(world, one), positionOf(world, other)];
  return from.reduce((total, value, axis) => total + Math.abs(value - to[axis]), 0) <= 1;
}

/** Whether each cube can be paired with one of its kind, at most a cell away, in the later world. */
function canPairCubes(before: World, after: World): boolean {
  const filled = ({ cubes }: World) => [...cubes.keys()].filter((cell) => cubes[cell] !== Cube.EMPTY);
  const targets = filled(after);
  const origins = new Map<number, number>();
  const pair = (from: number, tried: Set<number>): boolean =>
    targets.some((to) => {
      if (after.cubes[to] !== before.cubes[from] || tried.has(to) || !near(before, from, to)) return false;
      tried.add(to);
      if (origins.has(to) && !pair(origins.get(to) as number, tried)) return false;
      origins.set(to, from);
      return true;
    });
  return filled(before).every((from) => pair(from, new Set()));
}

describe('a turn in a crowded world', () => {
  it('conserves cubes, and leaves wells in place', () => {
    forEveryTurn((before, { world }) => {
      expect(world.cubes.toSorted().join('')).toBe(before.cubes.toSorted().join(''));
      expect(world.cubes.every((cube, cell) => (cube === Cube.WELL) === (before.cubes[cell] === Cube.WELL))).toBe(true);
      expect(new Set(world.spheres.map(({ cell }) => cell)).size).toBe(NAMES.length);
      expect(world.spheres.every(({ cell }) => world.cubes[cell] === Cube.SPHERE)).toBe(true);
    });
  });

  it('moves nothing by more than a cell', () => {
    forEveryTurn((before, { world }) => {
      expect(world.spheres.every(({ cell }, index) => near(world, cell, before.spheres[index].cell))).toBe(true);
      expect(canPairCubes(before, world)).toBe(true);
    });
  });

  it('leaves nothing hanging once the spheres let go', () => {
    forEverySeed((seed) => {
      const scene = crowd(seed);
      for (const wishes of script(seed)) scene.step(wishes);
      expect(scene.step({}, HEIGHT).draw()).not.toMatch(/\.[RSCP]/);
    });
  });

  it('makes beans only by harvests and spends them only on seeds', () => {
    const beans = (world: World) => [...world.spheres, ...world.wells].reduce((sum, { beans }) => sum + beans, 0);
    const plants = (world: World) => world.growth.filter((steps) => steps !== NONE).length;
    const totals = { harvested: 0, split: 0 };
    forEveryTurn((before, { world, names, success }, wishes) => {
      const done = (wish: Wish) =>
        names.flatMap((name, index) => (wishes[name] === wish && success(name) ? index : []));
      const sown = done(plant);
      const split = sown.filter((index) => before.spheres[index].seeds === 0).length;
      const harvested = plants(before) + sown.length - plants(world);
      expect(harvested >= 0 && harvested <= done(harvest).length).toBe(true);
      expect(beans(world)).toBe(beans(before) + harvested - split);
      const outOfBounds = world.spheres.filter(
        ({ beans, seeds, energy }) => Math.min(beans, seeds, energy) < 0 || beans > 10 || seeds > 2 || energy > 64,
      );
      expect(outOfBounds).toEqual([]);
      totals.harvested += harvested;
      totals.split += split;
    });
    expect(Math.min(totals.harvested, totals.split)).toBeGreaterThan(10);
  });

  it('is the same however peoples and spheres are numbered', () => {
    function outcome(scene: Scene, peoples: string[]): string {
      const { world, simulation, spheres } = scene;
      const original = (people: number) => PEOPLES.findIndex((names) => names.includes(peoples[people]?.[0] ?? '?'));
      return JSON.stringify([
        [scene.draw(), world.water.join(), world.growth.join(), [...world.sower].map(original), scene.events()],
        NAMES.map((name) => [{ ...spheres[name], people: 0, id: 0 }, scene.success(name)]),
        NAMES.map((name) => simulation.privateMessages(spheres[name].people)),
        world.wells.map(({ owner, beans }) => [original(owner), beans]),
      ]);
    }
    forEverySeed((seed) => {
      const random = new Random(seed, 'numbering');
      const peoples = random.shuffled(PEOPLES).map((names) => random.shuffled([...names]).join(''));
      const [one, other] = [crowd(seed), crowd(seed, peoples)];
      for (const wishes of script(seed)) {
        expect(outcome(other.step(wishes), peoples)).toBe(outcome(one.step(wishes), PEOPLES));
      }
    });
  });
});

describe('the order of a turn', () => {
  it('gives before it moves', () => {
    const scene = scenario('a b .', { spheres: { a: { beans: 1 } } }).step({ a: give(EAST, 1), b: move(EAST) });
    expect([scene.draw(), scene.spheres.b.beans, scene.world.turn]).toEqual(['a . b', 1, 1]);
  });

  it('plants before the cotton falls, and grows the seed afterwards', () => {
    const scene = scenario('RRRRRRRR.Ca', { spheres: { a: { seeds: 1 } } });
    scene.world.water[cellAt(scene.world, 0, 0, 9)] = 30;
    scene.step({ a: plant });
    expect(scene.world.growth[cellAt(scene.world, 0, 0, 8)]).toBe(41);
  });

  it('recharges after sinking', () => {
    const scene = scenario('R.a', { spheres: { a: { energy: 0 } } }).step();
    expect([scene.draw(), scene.spheres.a.energy, scene.success('a')]).toEqual(['Ra', 64, false]);
  });
});

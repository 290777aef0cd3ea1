import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HEIGHT } from '../../src/beans/engine/constants.js';
import { Nature } from '../../src/beans/engine/nature/nature.js';
import { Water } from '../../src/beans/engine/nature/water.js';
import { blankWorld, Cube, cellAt, NONE } from '../../src/beans/engine/world.js';

const { EMPTY, ROCK, SAND, COTTON, WELL, SPHERE } = Cube;
const SIDE = 10;
const at = (x, z, y = 5) => cellAt({ side: SIDE }, x, y, z);
const total = (water) => water.reduce((sum, units) => sum + units, 0);
const repeat = (times, act) => Array.from({ length: times }, act);

/** Cells [x, z, cube, water] carved out of solid rock, or set in an empty box. */
function scene(cells, background = ROCK) {
  const world = blankWorld(SIDE);
  world.cubes.fill(background);
  for (const [x, z, cube, water = 0] of cells) {
    world.cubes[at(x, z)] = cube;
    world.water[at(x, z)] = water;
  }
  const nature = new Nature(world);
  const levels = () => cells.map(([x, z]) => world.water[at(x, z)]);
  const flowed = (turns) => {
    repeat(turns, () => nature.flow());
    return levels();
  };
  return { world, nature, levels, flowed };
}
const row = (cubes, waters) => scene(cubes.map((cube, x) => [x + 2, 10, cube, waters[x]]));
const stack = (cubes, waters) => scene(cubes.map((cube, z) => [4, z + 10, cube, waters[z]]));

describe('running water', () => {
  test.each([EMPTY, SAND, WELL, SPHERE])('falls together, a cell a turn, through cube %i', (cube) => {
    const { flowed } = stack([cube, cube, cube, cube], [0, 0, 84, 30]);
    expect(flowed(1)).toEqual([0, 84, 30, 0]);
    expect(flowed(1)).toEqual([84, 30, 0, 0]);
    expect(flowed(1)).toEqual([84, 30, 0, 0]);
  });

  test('goes down before it goes sideways', () => {
    const { flowed } = scene([
      [4, 11, EMPTY, 40],
      [5, 11, EMPTY],
      [4, 10, EMPTY, 64],
    ]);
    expect(flowed(1)).toEqual([10, 10, 84]);
  });

  test('spreads a cell a turn until it is level', () => {
    const { flowed } = row([EMPTY, SAND, WELL], [84]);
    expect(flowed(1)).toEqual([42, 42, 0]);
    expect(flowed(20)).toEqual([29, 28, 27]);
  });

  test('stops at rock', () => {
    expect(row([EMPTY, ROCK, EMPTY], [84]).flowed(5)).toEqual([84, 0, 0]);
  });
});

describe('cotton', () => {
  test('keeps 63 units and lets the rest run', () => {
    expect(stack([EMPTY, COTTON], [0, 80]).flowed(5)).toEqual([17, 63]);
  });

  test('takes running water up to 84', () => {
    expect(stack([COTTON, EMPTY], [50, 60]).flowed(5)).toEqual([84, 26]);
  });

  test('shares with cotton in any direction, and with nothing else', () => {
    expect(stack([COTTON, COTTON, SAND], [60]).flowed(5)).toEqual([30, 30, 0]);
    expect(stack([SAND, COTTON, COTTON], [0, 0, 60]).flowed(5)).toEqual([0, 30, 30]);
    expect(row([COTTON, COTTON, SAND], [60]).flowed(5)).toEqual([30, 30, 0]);
  });
});

describe('the sea', () => {
  test('fills to its level the cells that join the edge, and no others', () => {
    const { flowed, nature } = scene([
      [0, 6, EMPTY],
      [1, 6, EMPTY],
      [0, 7, EMPTY],
      [3, 6, EMPTY],
    ]);
    expect(flowed(2)).toEqual([84, 84, 0, 0]);
    expect(nature.ledger.fromSea).toBe(168);
  });

  test('takes any amount', () => {
    const { flowed, nature } = scene([
      [0, 6, EMPTY, 84],
      [0, 7, EMPTY, 70],
    ]);
    expect(flowed(1)).toEqual([84, 0]);
    expect(nature.ledger.toSea).toBe(70);
  });

  test('waters a column of cotton above its level', () => {
    const { flowed } = scene([
      [0, 6, EMPTY, 84],
      [1, 6, COTTON],
      [1, 7, COTTON],
      [1, 8, COTTON],
    ]);
    expect(flowed(60)).toEqual([84, 84, 62, 61]);
  });

  test.each([
    [SAND, 84],
    [COTTON, 10],
    [ROCK, 0],
  ])('leaves a cell with cube %i at %i', (cube, level) => {
    const { flowed, nature } = scene([
      [0, 6, EMPTY],
      [0, 7, cube, cube === COTTON ? 10 : 0],
    ]);
    nature.moveCube(at(0, 7), at(0, 6));
    expect(flowed(1)).toEqual([level, 0]);
  });
});

describe('a moving cube', () => {
  test.each([
    [ROCK, 0, [40, 0]],
    [COTTON, 9, [40, 9]],
    [SAND, 9, [9, 40]],
    [SPHERE, 9, [9, 40]],
  ])('of kind %i treats water by the rules', (cube, water, expected) => {
    const { world, nature, levels } = row([cube, EMPTY], [water, 40]);
    nature.moveCube(at(2, 10), at(3, 10));
    expect(levels()).toEqual(expected);
    expect([world.cubes[at(2, 10)], world.cubes[at(3, 10)]]).toEqual([EMPTY, cube]);
  });

  test('of cotton carries its plant, which goes on growing', () => {
    const { world, nature } = row([COTTON, EMPTY], [20]);
    nature.sow(at(2, 10), 1);
    nature.moveCube(at(2, 10), at(3, 10));
    nature.grow();
    expect([world.growth[at(2, 10)], world.sower[at(2, 10)]]).toEqual([NONE, NONE]);
    expect([world.growth[at(3, 10)], world.sower[at(3, 10)]]).toEqual([41, 1]);
  });
});

describe('rain', () => {
  function rainFor(turns, { world, nature }) {
    repeat(turns, () => {
      nature.rain();
      world.turn++;
    });
  }

  test('gives each column a drop every 5 turns for 20 turns, then one in 20, year after year', () => {
    const box = scene([], EMPTY);
    for (const turns of [5, 5, 5, 5, 20, 5]) {
      box.world.water.fill(0);
      rainFor(1, box);
      expect(total(box.world.water) / 21).toSatisfy((drops) => Math.abs(drops - 100 / turns) <= 1);
      rainFor(turns - 1, box);
      expect([...box.world.water.filter((_, cell) => cell % HEIGHT === 0)]).toEqual(repeat(100, () => 21));
    }
  });

  test.each([
    [
      'in cotton with room',
      [
        [4, 9, COTTON, 63],
        [4, 10, EMPTY],
      ],
      [84, 0],
    ],
    [
      'above cotton without room',
      [
        [4, 9, COTTON, 64],
        [4, 10, EMPTY],
      ],
      [64, 21],
    ],
    [
      'above sand',
      [
        [4, 9, SAND],
        [4, 10, EMPTY],
      ],
      [0, 21],
    ],
    [
      'through a sphere',
      [
        [4, 9, COTTON],
        [4, 10, SPHERE],
        [4, 11, EMPTY],
      ],
      [21, 0, 0],
    ],
    [
      'in the first cell with room',
      [
        [4, 9, ROCK],
        [4, 10, EMPTY, 70],
        [4, 11, EMPTY],
      ],
      [0, 70, 21],
    ],
    [
      'nowhere on a full column',
      [
        [4, 19, ROCK],
        [4, 20, EMPTY, 70],
        [5, 0, EMPTY],
      ],
      [0, 70, 21],
    ],
  ])('lands %s', (_, cells, expected) => {
    const box = scene(cells, EMPTY);
    rainFor(5, box);
    expect(box.levels()).toEqual(expected);
  });
});

describe('a plant', () => {
  test.each([
    [42, 4, 42, 4],
    [42, 5, 41, 0],
    [42, 83, 41, 78],
    [42, 84, 42, 84],
    [0, 84, 0, 79],
    [0, 3, 0, 0],
  ])('%i steps from ripe with %i units ends at %i with %i', (steps, water, ...expected) => {
    const { world, nature } = row([COTTON], [water]);
    nature.sow(at(2, 10), 0);
    world.growth[at(2, 10)] = steps;
    nature.grow();
    expect([world.growth[at(2, 10)], world.water[at(2, 10)]]).toEqual(expected);
  });

  test('ripens in 42 steps, and drinks no more once uprooted', () => {
    const { world, nature } = scene([
      [0, 6, EMPTY, 84],
      [1, 6, COTTON, 84],
      [1, 7, COTTON, 63],
    ]);
    nature.sow(at(1, 7), 0);
    const steps = repeat(43, () => {
      nature.flow();
      nature.grow();
      return world.growth[at(1, 7)];
    });
    expect(steps.slice(-3)).toEqual([1, 0, 0]);
    nature.uproot(at(1, 7));
    nature.grow();
    expect([world.growth[at(1, 7)], nature.ledger.drunk]).toEqual([NONE, 43 * 5]);
  });
});

describe('in any world', { timeout: 60_000 }, () => {
  const CELLS = 4 * 4 * HEIGHT;
  const options = { seed: 6, numRuns: 20 };
  const anyCell = fc.nat(CELLS - 1);
  const contents = fc.array(fc.tuple(fc.constantFrom(EMPTY, EMPTY, ROCK, SAND, COTTON, COTTON), fc.nat(84)), {
    minLength: CELLS,
    maxLength: CELLS,
  });
  const moves = fc.array(fc.array(fc.tuple(anyCell, anyCell), { maxLength: 3 }), { minLength: 60, maxLength: 60 });

  function worldOf(cells) {
    const world = blankWorld(4);
    cells.forEach(([cube, water], cell) => {
      world.cubes[cell] = cube;
      world.water[cell] = cube === ROCK ? 0 : water;
      if (cube === COTTON && water % 8 === 0) world.growth[cell] = water >> 1;
    });
    return world;
  }

  test('water changes only by the ledger, and stays from 0 to 84 and out of rock', () => {
    const property = fc.property(contents, moves, (cells, turns) => {
      const world = worldOf(cells);
      const nature = new Nature(world);
      const before = total(world.water);
      for (const turn of turns) {
        for (const [from, to] of turn) if (world.cubes[from] && !world.cubes[to]) nature.moveCube(from, to);
        nature.rain();
        nature.flow();
        nature.grow();
        world.turn++;
        const { rain, fromSea, toSea, drunk } = nature.ledger;
        expect(total(world.water)).toBe(before + rain + fromSea - toSea - drunk);
        expect(world.water.every((units, cell) => units <= (world.cubes[cell] === ROCK ? 0 : 84))).toBe(true);
      }
    });
    fc.assert(property, options);
  });

  test('visiting the changed cells gives the same as visiting them all', () => {
    const property = fc.property(contents, moves, fc.boolean(), (cells, turns, rainy) => {
      const [quick, thorough] = [false, true].map((visitAll) => {
        const world = worldOf(cells);
        const nature = new Nature(world);
        return turns.map((turn) => {
          for (const [from, to] of turn) if (world.cubes[from] && !world.cubes[to]) nature.moveCube(from, to);
          if (rainy) nature.rain();
          nature.flow();
          nature.grow();
          world.turn++;
          // Moving rock or cotton onto itself changes nothing, and wakes the cell.
          for (let cell = 0; visitAll && cell < CELLS; cell++) {
            const cube = world.cubes[cell];
            world.cubes[cell] = ROCK;
            nature.moveCube(cell, cell);
            world.cubes[cell] = cube;
          }
          return world.water.join();
        });
      });
      expect(quick).toEqual(thorough);
    });
    fc.assert(property, options);
  });

  test('water left alone comes to rest', () => {
    const property = fc.property(contents, (cells) => {
      const world = worldOf(cells);
      const water = new Water(world);
      repeat(1000, () => water.flow());
      const rested = [world.water.join(), { ...water.ledger }];
      water.flow();
      expect([world.water.join(), water.ledger]).toEqual(rested);
    });
    fc.assert(property, options);
  });
});

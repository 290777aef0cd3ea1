import { describe, expect, test } from 'vitest';
import { SIDES } from '../../src/beans/engine/constants.js';
import { generateWorld } from '../../src/beans/engine/nature/generate.js';
import { Nature } from '../../src/beans/engine/nature/nature.js';
import { findSea } from '../../src/beans/engine/nature/water.js';
import { Cube, cellAt, positionOf } from '../../src/beans/engine/world.js';

const HEIGHT = 21;
const SEA_LEVEL = 6;

function cellsWhere({ cubes }, holds) {
  const cells = [];
  for (let cell = 0; cell < cubes.length; cell++) if (holds(cell)) cells.push(cell);
  return cells;
}

const same = (one, other) => Buffer.from(one.buffer).equals(Buffer.from(other.buffer));
const isLoose = (cube) => cube !== Cube.EMPTY && cube !== Cube.SPHERE;

function play(world, nature, turns) {
  for (let turn = 0; turn < turns; turn++, world.turn++) {
    nature.rain();
    nature.flow();
    nature.grow();
  }
}

describe.each(Object.values(SIDES))('a map of side %i', (side) => {
  test.each([2, 3, 4, 5, 6])('keeps its promises to %i peoples', (peoples) => {
    const world = generateWorld(`promise ${side} ${peoples}`, side, peoples);
    const { cubes, water, growth, wells, spheres } = world;
    const plants = cellsWhere(world, (cell) => growth[cell] >= 0);
    const roots = cellsWhere(
      world,
      (cell) =>
        cell % HEIGHT === SEA_LEVEL &&
        water[cell - 1] === 84 &&
        cubes
          .subarray(cell, cubes.indexOf(Cube.EMPTY, cell) + 1)
          .join('')
          .match(/^3+0$/),
    );
    const tops = wells.map(({ x, y, top }) => cellAt(world, x, y, top));

    expect(cubes.every((cube, cell) => !cube || cell % HEIGHT === 0 || cubes[cell - 1])).toBe(true);
    expect(cubes.every((cube, cell) => cell % HEIGHT > 1 || cube === Cube.ROCK || cube === Cube.WELL)).toBe(true);
    expect(cubes.every((cube, cell) => cell % HEIGHT < 15 || !cube)).toBe(true);
    const land = cellsWhere(world, (cell) => cell % HEIGHT === SEA_LEVEL + 1 && cubes[cell]).length / side ** 2;
    expect(land).toBeGreaterThan(0.2);
    expect(land).toBeLessThan(0.65);
    expect(plants.every((cell) => cubes[cell] === Cube.COTTON && !growth[cell] && !cubes[cell + 1])).toBe(true);

    expect(wells.length).toBeGreaterThanOrEqual(2 * peoples);
    expect(Math.abs(wells.length - Math.max(2 * peoples, side ** 2 / 625))).toBeLessThanOrEqual(peoples / 2);
    for (const well of wells) {
      const gaps = wells.filter((other) => other !== well).map(({ x, y }) => Math.hypot(x - well.x, y - well.y));
      expect(Math.min(...gaps)).toBeGreaterThan((0.45 * side) / Math.sqrt(wells.length));
    }
    for (const top of tops) {
      expect(top % HEIGHT).toBeGreaterThan(SEA_LEVEL + 1);
      const around = [0, 1, HEIGHT, -HEIGHT, side * HEIGHT, -side * HEIGHT].map((step) => cubes[top + step]);
      expect(around).toEqual([Cube.WELL, 0, 0, 0, 0, 0]);
    }

    expect(spheres.map(({ people, id }) => people * 8 + id)).toEqual([...Array(8 * peoples).keys()]);
    expect(cellsWhere(world, (cell) => cubes[cell] === Cube.SPHERE)).toHaveLength(8 * peoples);
    for (const sphere of spheres) {
      const start = positionOf(world, sphere.cell);
      const isNear = (cell) => positionOf(world, cell).every((value, axis) => Math.abs(value - start[axis]) <= 7);
      expect(tops.some(isNear) && roots.some(isNear)).toBe(true);
      expect(plants.filter(isNear).length).toBeGreaterThanOrEqual(10);
    }

    const sea = findSea(world);
    expect(cubes.every((cube, cell) => cube || cell % HEIGHT > SEA_LEVEL || sea[cell])).toBe(true);

    const before = water.slice();
    new Nature(world).flow();
    expect(same(water, before)).toBe(true);
  });
});

test('a seed always gives the same map, and another seed another', () => {
  const [one, again, other] = ['a', 'a', 'b'].map((seed) => generateWorld(seed, 50, 3).cubes);
  expect([same(one, again), same(one, other)]).toEqual([true, false]);
});

test.each(Object.values(SIDES))('a map of side %i for two is symmetric, and the weather keeps it so', (side) => {
  const world = generateWorld('mirror', side, 2);
  const opposite = (cell) => (side * side - 1 - Math.floor(cell / HEIGHT)) * HEIGHT + (cell % HEIGHT);
  play(world, new Nature(world), 45);
  for (const layer of [world.cubes, world.water, world.growth]) {
    expect(layer.every((value, cell) => value === layer[opposite(cell)])).toBe(true);
  }
  const cells = world.spheres.map(({ cell }) => cell);
  expect(cells.slice(0, 8).map(opposite)).toEqual(cells.slice(8));
});

test.each([2, 6])('after 1000 turns the land of %i peoples is dry and its cotton bears beans', (peoples) => {
  const world = generateWorld('a1', 50, peoples);
  const { cubes, water, growth } = world;
  const nature = new Nature(world);
  const surface = cellsWhere(world, (cell) => cell % HEIGHT > SEA_LEVEL && isLoose(cubes[cell]) && !cubes[cell + 1]);
  const fields = surface.filter((cell) => cubes[cell] === Cube.COTTON);
  play(world, nature, 840);
  for (const cell of fields) nature.uproot(cell);
  const sown = fields.filter((cell) => cell % 4 === 0);
  for (const cell of sown) nature.sow(cell, 0);
  play(world, nature, 160);
  expect(surface.filter((cell) => water[cell + 1] > 21).length / surface.length).toBeLessThan(0.02);
  expect(sown.filter((cell) => growth[cell] === 0).length / sown.length).toBeGreaterThan(0.9);
});

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import {
  CALL_COST,
  MEMORY_BYTES,
  PLANT_DRINKS,
  RESERVE,
  SIDES,
  STACK_BYTES,
  TEXT_COST,
  TIME_LIMITS,
  TURN_BUDGET,
} from '../../src/beans/engine/constants.js';
import { generateWorld } from '../../src/beans/engine/nature/generate.js';
import { shipped } from '../../src/beans/engine/programs.js';
import { People } from '../../src/beans/engine/sandbox/people.js';
import { Simulation } from '../../src/beans/engine/spheres/simulation.js';
import { Cube, scoresOf } from '../../src/beans/engine/world.js';

const doc = (name) => readFileSync(new URL(`../../docs/${name}.md`, import.meta.url), 'utf8');
const page = doc('beans-rules');
const firstProgram = /```js\r?\n(.*?)```/s.exec(doc('beans'))[1];
const IDLE = 'function getClientName() {} function initGame() {} function playTurn() {}';

/** A match in the real interpreter that leaves its world open to inspection. */
async function play(seed, sources, turns, size = 'small') {
  const world = generateWorld(seed, SIDES[size], sources.length);
  const cubesAtStart = world.cubes.slice();
  const simulation = new Simulation(world);
  const peoples = sources.map((_, index) => new People(simulation, index));
  for (const [index, people] of peoples.entries()) {
    await people.prepare();
    people.start(sources[index]);
  }
  while (world.turn < turns) {
    const orders = world.spheres.map(() => undefined);
    for (const people of peoples) people.play(orders);
    simulation.step(orders);
  }
  expect(peoples.map(({ fault }) => fault)).toEqual(sources.map(() => undefined));
  return { world, cubesAtStart, peoples, scores: scoresOf(world) };
}

describe('the programs that come with Beans', () => {
  it.each([
    ['small', 2],
    ['medium', 3],
    ['full', 3],
  ])('deliver from every seat of a %s map for %i', async (size, seats) => {
    const programs = [firstProgram, shipped('starter'), shipped('house')].slice(0, seats);
    const { scores } = await play('deliver', programs, 70, size);
    for (const score of scores) expect(score).toBeGreaterThan(0);
  });

  it('house sows, and grows plants in cotton that it has carried to water', async () => {
    const { world, cubesAtStart, peoples } = await play('farm', [shipped('house'), shipped('house')], 500);
    for (const people of [0, 1]) {
      const sown = [...world.sower.keys()].filter((cell) => world.sower[cell] === people);
      const moved = sown.filter((cell) => cubesAtStart[cell] !== Cube.COTTON && world.water[cell] >= PLANT_DRINKS);
      expect(sown.length).toBeGreaterThan(30);
      expect(moved.length).toBeGreaterThan(0);
      expect(peoples[people].log.lines).toEqual([]);
    }
  });

  it('house beats the starter', async () => {
    const { scores } = await play('duel', [shipped('starter'), shipped('house')], 500);
    expect(scores[1]).toBeGreaterThan(scores[0]);
  });

  it('the types and the manual name every call, and the types no other', async () => {
    const own = 'Object.keys(globalThis)';
    const inherited = 'Object.getOwnPropertyNames(Object.getPrototypeOf(globalThis))';
    const listGlobals = `${IDLE} log([...${own}, ...${inherited}].join(' '));`;
    const { peoples } = await play('calls', [listGlobals, IDLE], 0);
    const notCalls = ['getClientName', 'initGame', 'playTurn', 'console'];
    const calls = peoples[0].log.lines[0].split(' ').filter((name) => !notCalls.includes(name));
    const declared = [...shipped('types').matchAll(/^declare function (\w+)/gm)].map(([, name]) => name);
    expect(declared.toSorted()).toEqual(calls.toSorted());
    for (const call of calls) expect(page).toContain(`| \`${call}(`);
  });

  it('the manual states the limits in force', () => {
    expect(page).toContain(`| Budget | ${TURN_BUDGET.toLocaleString('en')} steps`);
    expect(page).toContain(`| Reserve | ${RESERVE.toLocaleString('en')} steps`);
    expect(page).toContain(`| ${CALL_COST} more steps; ${TEXT_COST} for`);
    expect(page).toContain(`| Memory | ${MEMORY_BYTES / 2 ** 20} MiB`);
    expect(page).toContain(`| Stack | ${STACK_BYTES / 2 ** 10} KiB`);
    expect(page).toContain(`${TIME_LIMITS.storeMs / 1000} s at the start, and ${TIME_LIMITS.turnMs} ms more`);
  });
});

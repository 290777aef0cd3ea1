import { expect, test } from 'vitest';
import { CALL_COST } from '../../src/beans/engine/constants.js';
import { shipped } from '../../src/beans/engine/programs.js';
import { STEPS_PER_POLL } from '../../src/beans/engine/sandbox/budget.js';
import { People } from '../../src/beans/engine/sandbox/people.js';
import { FAILURES } from '../../src/beans/engine/spheres/failures.js';
import { accountLines } from '../../src/beans/viewer/account.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { program } from './sandbox-programs.js';
import { DOWN, EAST, give, harvest, move, plant, STAY, scenario, UP, WEST } from './scenario.js';

const CASES = {
  blocked: ['RaS', { a: move(EAST) }],
  captive: ['Rax', { a: move(EAST), x: move(STAY, 1) }],
  exhausted: ['R.a', { a: move(UP) }, { a: { energy: 1 } }],
  'not-adjacent': ['Ra', { a: move([2, 0, 0]) }],
  outside: ['Ra', { a: move(WEST) }],
  occupied: ['Ra', { a: move(DOWN) }],
  collision: ['Ra R Rx', { a: move(EAST), x: move(WEST) }],
  'short-load': ['Ra', { a: move(UP, 2) }],
  'no-plant': ['Ca', { a: harvest }],
  'not-ripe': ['Ca', { a: harvest }, { a: { seeds: 1 } }, { a: plant }],
  full: ['Pa', { a: harvest }, { a: { beans: 10 } }],
  interrupted: ['Pa Rx', { a: harvest }],
  'no-cotton': ['Ra', { a: plant }, { a: { beans: 1 } }],
  'already-planted': ['Pa', { a: plant }, { a: { beans: 1 } }],
  'no-seed': ['Ca', { a: plant }],
  'no-receiver': ['Ra', { a: give(EAST, 1) }, { a: { beans: 1 } }],
  'too-few-beans': ['Ra WW', { a: give(EAST, 2) }, { a: { beans: 1 } }],
  'receiver-full': ['Ra Rb', { a: give(EAST, 2) }, { a: { beans: 2 }, b: { beans: 9 } }],
};

test.each(FAILURES)('%s is told, counted and typed', (cause) => {
  const [drawing, wishes, spheres, before] = CASES[cause];
  const scene = scenario(drawing, { spheres });
  if (before) scene.step(before);
  const { simulation } = scene.step(wishes);
  expect([simulation.lastFailure(0), simulation.success(0)]).toEqual([cause, false]);
  expect(simulation.tallies.of(0).orders).toMatchObject({ failed: 1, causes: { [cause]: 1 } });
  expect(shipped('types')).toContain(`| '${cause}'`);
});

test('a sphere that is blocked with no order loses a turn, and no order', () => {
  const { orders, turns } = scenario('RaS').step({}, 3).simulation.tallies.of(0);
  expect([orders, turns]).toEqual([
    { given: 0, failed: 0, causes: {} },
    { blocked: 3, captive: 0 },
  ]);
});

test('every bean is accounted for', () => {
  const scene = scenario('Pa WW Rx Rb', { sower: 1, spheres: { a: { beans: 5 }, b: { beans: 1 }, x: { beans: 4 } } });
  scene
    .step({ a: harvest }, 8)
    .step({ a: plant, b: give(WEST, 1) })
    .step({ a: give(EAST, 2) })
    .step({ x: give(WEST, 3) });
  const [own, rival] = [0, 1].map((people) => scene.simulation.tallies.of(people));
  expect(own.beans).toEqual({ harvested: 1, received: 0, sown: 1, given: 2, lost: 1, held: 3 });
  expect(rival.beans).toEqual({ harvested: 0, received: 1, sown: 0, given: 0, lost: 3, held: 2 });
  expect([own.plants, rival.plants]).toEqual([
    { planted: 1, stolen: 0 },
    { planted: 0, stolen: 1 },
  ]);
});

async function run(source, turns) {
  const { simulation } = scenario('Ra');
  const people = new People(simulation, 0);
  await people.prepare();
  people.start(source);
  for (let turn = 0; turn < turns; turn++) {
    const orders = [undefined];
    people.play(orders);
    simulation.step(orders);
  }
  return people;
}

test('lastFailure() gives last turn’s cause, or null', async () => {
  const { log } = await run(program('log(String(lastFailure())); if (getTurn() === 0) harvest();'), 3);
  expect(log.lines).toEqual(['null', 'no-plant', 'null']);
});

test.each([
  ['var lastFailure;', 'undefined'],
  ['let lastFailure = 3;', 'number'],
  ["lastFailure = 'mine';", 'string'],
  ['function lastFailure() { return true; }', 'boolean'],
])('a program keeps its own: %s', async (top, type) => {
  const { log } = await run(
    program("log(typeof (typeof lastFailure === 'function' ? lastFailure() : lastFailure))", { top }),
    1,
  );
  expect(log.lines).toEqual([type]);
});

test('a sphere is first charged on the same step as before lastFailure() existed', async () => {
  const used = async (calls) =>
    (await run(program('', { init: `move(0, 0, 0); give(0, 0, 0, 1); ${'Math.abs();'.repeat(calls)}` }), 0)).steps.used;
  const before = await used(9936 - 1);
  expect(before).toBeGreaterThan(2 * CALL_COST);
  expect(await used(9936)).toBe(before + STEPS_PER_POLL);
});

test('an overrun shows as reserve used', async () => {
  const { steps } = await run(program('if (getTurn() === 1) for (let i = 0; i < 300000; i++);'), 2);
  expect(steps.reserveUsed).toBeGreaterThan(0);
  expect(steps.used).toBeGreaterThan(steps.reserveUsed);
});

test.each(LANGUAGES)('the longest account leaves room in a message, in %s', (language) => {
  const tally = JSON.parse(JSON.stringify(scenario('Ra').simulation.tallies.of(0)).replaceAll(':0', ':8000'));
  const orders = { ...tally.orders, causes: Object.fromEntries(FAILURES.map((cause) => [cause, 1000])) };
  const account = { ...tally, orders, budget: { used: 215e6, allowed: 2e8, reserveUsed: 15e6 } };
  expect(accountLines(account, language, (title) => `- **${title}**`).join('\n').length).toBeLessThan(1700);
});

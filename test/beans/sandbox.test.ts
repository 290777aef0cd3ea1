import { describe, expect, test } from 'vitest';
import { MAX_LOG_LINES, MAX_LOGGED_ERRORS, RESERVE, TURN_BUDGET } from '../../src/beans/engine/constants.js';
import { Budget, STEPS_PER_POLL } from '../../src/beans/engine/sandbox/budget.js';
import { People } from '../../src/beans/engine/sandbox/people.js';
import { Simulation } from '../../src/beans/engine/spheres/simulation.js';
import { blankWorld, Cube, cellAt, positionOf } from '../../src/beans/engine/world.js';
import { program } from './sandbox-programs.js';

const side = 24;
const at = (x, y, z) => cellAt({ side }, x, y, z);

/** A rock plateau. Sphere 0 is on a ripe plant beside a well, sphere 1 is two cells away, and a wall hides some sand. */
async function scene(source, seed = 'scene') {
  const sphere = (people, id, cell) => ({ people, id, cell, energy: 64, beans: 0, seeds: 0 });
  const spheres = [sphere(0, 0, at(5, 5, 10)), sphere(0, 1, at(5, 7, 10)), sphere(1, 0, at(3, 3, 10))];
  const world = blankWorld(side, { seed, spheres, wells: [{ x: 6, y: 5, top: 10, owner: -1, beans: 0 }] });
  for (let cell = 0; cell < world.cubes.length; cell++) {
    if (cell % 21 < 10 && world.cubes[cell] === Cube.EMPTY) world.cubes[cell] = Cube.ROCK;
  }
  world.cubes[at(5, 5, 9)] = Cube.COTTON;
  world.growth[at(5, 5, 9)] = 0;
  world.water[at(5, 5, 9)] = 40;
  world.cubes[at(3, 5, 10)] = Cube.ROCK;
  world.cubes[at(2, 5, 10)] = Cube.SAND;
  const simulation = new Simulation(world);
  const people = new People(simulation, 0);
  await people.prepare();
  people.start(source);
  const play = (turns = 1) => {
    for (let turn = 0; turn < turns; turn++) {
      const orders = spheres.map(() => undefined);
      people.play(orders);
      simulation.step(orders);
    }
    return people.log.lines;
  };
  return { world, people, play, where: (index) => positionOf(world, spheres[index].cell) };
}

const first = (code) => program(`if (getIdAtPos(...getPos()) === 0) { ${code} }`);
const values = async (list) => JSON.parse((await scene(first(`log([${list}])`))).play()[0]);
const around = (x, y, z) =>
  ['Cube', 'Water', 'Breed', 'Id', 'Culture'].map((what) => `get${what}AtPos(${x}, ${y}, ${z})`).join();

describe('the API', () => {
  test('tells a sphere about itself', async () => {
    const calls =
      'getPos(), getNbBean(), getNbSeed(), getStamina(), getNbSphere(), getMapSize(), getTurn(), getBreed()';
    expect(await values(calls)).toEqual([[5, 5, 10], 0, 0, 64, 8, [side, side, 21], 0, 0]);
  });

  test('describes the cells in sight', async () => {
    const cells = [
      around(5, 5, 9),
      around(6, 5, 10),
      around(5, 7, 10),
      around(3, 3, 10),
      around(3, 5, 10),
      around(5, 5, 17),
    ];
    expect(await values(cells.map((calls) => `[${calls}]`))).toEqual([
      ['cotton', 40, -1, -1, 0],
      ['well', 0, -1, -1, -1],
      ['sphere', 0, 0, 1, -1],
      ['sphere', 0, 1, 0, -1],
      ['rock', 0, -1, -1, -1],
      ['empty', 0, -1, -1, -1],
    ]);
  });

  test('gives null for cells that are hidden, far or outside the world', async () => {
    const cells = [around(2, 5, 10), around(5, 5, 18), around(-1, 5, 12), around(2 ** 32 + 5, 5, 11), around(5, 4, 32)];
    expect(await values(`[${cells}].map((value) => value === null)`)).toEqual([new Array(25).fill(true)]);
  });

  test('harvests, plants and gives, and everyone hears of the claim', async () => {
    const { world, play } = await scene(
      first(`const turn = getTurn();
        if (turn < 4) harvest();
        if (turn === 4) { log(getNbBean()); give(6, 5, 10, 1); }
        if (turn === 5) { log([success(), listenPublic(), listenPublic(), getBreedAtPos(6, 5, 10)]); plant(); }
        if (turn === 6) log([getNbSeed(), getBreedAtPos(5, 5, 9), listenPublic()]);`),
    );
    world.spheres[0].beans = 1;
    expect(play(7).map((line) => JSON.parse(line))).toEqual([
      2,
      [true, { event: 'well-claimed', people: 0, id: 0, pos: expect.any(Array) }, null, 0],
      [2, 0, null],
    ]);
    expect(world.wells[0].beans).toBe(1);
  });

  test('plays the last order, with its load, and reports too large a load as a failure', async () => {
    const { world, play, where } = await scene(
      first(
        'if (getTurn() === 0) { harvest(); move(5, 5, 11, 1); } else { log(success()); move(5, 5, 11, Infinity); }',
      ),
    );
    play();
    expect([where(0), world.cubes[at(5, 5, 10)]]).toEqual([[5, 5, 11], Cube.COTTON]);
    expect(play(2)).toEqual(['true', 'false']);
  });

  test('delivers a message to each sphere of the people, on the next turn only', async () => {
    const { play } = await scene(
      program(`const heard = listenPrivate(); log([heard, listenPrivate()]); if (heard) heard[0] = 9;
        if (getTurn() === 0 && getPos()[1] === 5) send(Uint8Array.of(0, 255, 7));`),
    );
    const [silence, message] = ['[null,null]', '[[0,255,7],null]'];
    expect(play(3)).toEqual([silence, silence, message, message, silence, silence]);
  });

  test('logs any value, through console too', async () => {
    const { play } = await scene(first("log('été 🌱'); console.log('at', [1, 2], { a: null }, undefined, 3n); log()"));
    expect(play()).toEqual(['été 🌱', 'at [1,2] {"a":null} undefined 3', '']);
  });

  test('runs initGame once in each sphere, and drops its orders', async () => {
    const { play, where } = await scene(program('', { init: 'log(getPos()); move(5, 5, 11, 0);' }));
    expect(play(2)).toEqual(['[5,5,10]', '[5,7,10]']);
    expect(where(0)).toEqual([5, 5, 10]);
  });

  test('takes functions in constants, async ones, and names that hide its own', async () => {
    const source = `const getClientName = () => 'Arrow', initGame = () => {}, plant = 3;
      const playTurn = async () => { await 0; move(5, 5, 11); if (getTurn() === 1) null.x; };`;
    const { people, play, where } = await scene(source);
    play();
    expect([people.name, where(0)]).toEqual(['Arrow', [5, 5, 11]]);
    expect(play()[0]).toMatch(/^Turn 1, sphere 0, line 2: TypeError/);
  });

  test.each([
    ["getCubeAtPos('1', 2, 3)", 'three whole numbers, but got a string, 2, 3'],
    ['getWaterAtPos(1.5, NaN, 3)', 'three whole numbers, but got 1.5, NaN, 3'],
    ['getIdAtPos(getPos())', 'but got an array, undefined, undefined'],
    ['move({ valueOf() { for (;;); } }, 1n, Symbol(), null)', 'but got an object, a bigint, a symbol, null'],
    ['move(5, 5, 11, -1)', 'n at least 0'],
    ['give(6, 5, 10)', 'four whole numbers'],
    ["send('hello')", 'an array of up to 42 whole numbers from 0 to 255, but got a string'],
    ['send([1, 256])', 'but got 256'],
    ['send(new Array(1e9))', 'but got 1000000000 of them'],
  ])('refuses %s, which costs that sphere its turn', async (call, message) => {
    const { people, play, where } = await scene(
      program(`const [x, y, z] = getPos(); move(x, y, z + 1, 0); if (y === 5) ${call};`),
    );
    expect(play()).toEqual([expect.stringMatching(/^Turn 0, sphere 0, line 4: TypeError: /)]);
    expect(people.log.lines[0]).toContain(message);
    expect([people.inert, where(0)[2], where(1)[2]]).toEqual([false, 10, 11]);
  });
});

describe('a sphere', () => {
  test('shares no memory with another', async () => {
    const { play } = await scene(
      program(`log([typeof mark, [].mark, getPos.mark, Symbol.for('s').mark]);
        globalThis.mark = Object.prototype.mark = 1;`),
    );
    expect(play()).toEqual(new Array(2).fill('["undefined",null,null,null]'));
  });

  test('finds nothing of the host', async () => {
    const names = ['process', 'require', 'fetch', 'performance', 'setTimeout', 'std', 'os', 'host', 'WebAssembly'];
    expect(await values(names.map((name) => `typeof ${name}`))).toEqual(names.map(() => 'undefined'));
  });

  test('has its own chance, drawn from the seed', async () => {
    const draws = async (seed) => (await scene(program('log(Math.random())'), seed)).play(3).map(Number);
    const [one, again, other] = [await draws('a'), await draws('a'), await draws('b')];
    expect(again).toEqual(one);
    expect(new Set([...one, ...other].filter((draw) => draw >= 0 && draw < 1)).size).toBe(12);
  });
});

describe('limits', () => {
  test('a flood of logs is cut, says so, and hides no error', async () => {
    const { play } = await scene(program("for (let i = 0; i < 1100; i++) log(i); throw new Error('late');"));
    expect(play().slice(MAX_LOG_LINES + 1)).toEqual([
      expect.stringContaining('The log is full'),
      'Turn 0, sphere 1, line 4: Error: late',
    ]);
  });

  test('a people with no name takes its letter in the film', async () => {
    const { people } = await scene(program('', { name: "' '" }));
    expect(people.name).toBe('People A');
  });

  test('errors, lines and names are bounded', async () => {
    const name = "'\\x1b[2J\\n\\u202e' + '🌱'.repeat(1e5)";
    const { people, play } = await scene(program("throw 'e'.repeat(1e5);", { name, init: "log('x'.repeat(1e6))" }));
    const lines = play(MAX_LOGGED_ERRORS);
    expect(lines).toHaveLength(2 + MAX_LOGGED_ERRORS + 1);
    expect(lines[0]).toHaveLength(1000);
    expect(lines[2].length).toBeLessThan(330);
    expect(people.name).toBe(`[2J ${'🌱'.repeat(13)}…`);
  });

  test('overruns drain the reserve, and then no order of that turn counts', async () => {
    const { world, people, play, where } = await scene(
      first(`const [x, y, z] = getPos(); move(x, y, z + 1, 0); for (let i = 0; i < ${RESERVE / 5}; i++);`),
    );
    while (!people.inert && world.turn < 9) play();
    expect(people.fault.why).toBe('over-budget');
    expect(world.turn).toBeGreaterThan(1);
    expect(where(0)[2]).toBe(10 + world.turn - 1);
  });

  test('the budget cannot be saved up, and lumpy charges within it leave the reserve whole', () => {
    const budget = new Budget();
    const lump = 8 * STEPS_PER_POLL;
    for (let turn = 0; turn < 1000; turn++) {
      budget.startTurn();
      budget.charge(turn < 10 ? 0 : TURN_BUDGET + (turn % 2 ? -lump : lump));
    }
    budget.startTurn();
    budget.charge(TURN_BUDGET + lump + RESERVE);
    expect(budget.spent).toBe(false);
    budget.charge(1);
    expect(budget.spent).toBe(true);
  });
});

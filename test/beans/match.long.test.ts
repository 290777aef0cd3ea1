import { describe, expect, test } from 'vitest';
import { playContest, tryProgram } from '../../src/beans/engine/match/index.js';
import { supervise } from '../../src/beans/engine/match/supervise.js';
import { Timekeeper } from '../../src/beans/engine/match/timekeeper.js';
import { shipped } from '../../src/beans/engine/programs.js';
import { program } from './sandbox-programs.js';

const witness = program('if (getIdAtPos(...getPos()) === 0) log(getTurn())');
const request = (sources, turns = 3) => ({
  seed: 'test',
  size: 'small',
  turns,
  entrants: sources.map((source) => ({ source })),
});
const unharmed = (turns) => ({
  name: 'Test',
  score: 0,
  inert: false,
  log: Array.from({ length: turns }, (_, turn) => `${turn}`),
  entries: expect.any(Array),
  account: expect.any(Object),
});

/** Each case is a turn's code, whether it ends inert, and the end of its log. They play one match, beside a witness. */
async function expectContained(cases) {
  const { peoples, stopped } = await playContest(request([...cases.map(([code]) => program(code)), witness]));
  expect(peoples.slice(0, -1).map(({ inert, log }) => [inert, log.at(-1)])).toEqual(
    cases.map(([, inert, ending]) => [inert, expect.stringContaining(ending)]),
  );
  expect(peoples.at(-1)).toEqual(unharmed(3));
  expect(stopped).toBe(false);
}

describe('a bad program harms only its own people', () => {
  test('endless loops, wherever they hide', () =>
    expectContained([
      ['for (;;) try { for (;;); } catch {}', true, 'steps'],
      ['(async () => { for (;;) try { await (async () => { for (;;); })(); } catch {} })()', true, 'steps'],
      ['throw { toJSON() { for (;;); } }', true, 'steps'],
      ['send(new Proxy([], { get() { for (;;); } }))', true, 'steps'],
      ["/(a+)+b/.test('a'.repeat(60))", true, 'steps'],
    ]));

  test('deep recursion and memory hogs', () =>
    expectContained([
      ['(function dive() { dive(); })()', false, 'line 4: InternalError: stack overflow'],
      ["JSON.parse('['.repeat(1e5))", false, 'stack overflow'],
      ['const hoard = []; for (;;) hoard.push(new Uint8Array(1e6));', true, 'memory'],
      ["const hoard = []; for (;;) try { hoard.push('x'.repeat(5000)); } catch {}", true, 'memory'],
    ]));

  test('floods, wrong types and tampering', () =>
    expectContained([
      ["for (;;) log('spam')", true, 'steps'],
      ['for (;;) send([1, 2, 3])', true, 'steps'],
      ["move('up')", false, 'TypeError: move(x, y, z, n) expects'],
      [
        "if (String) String = JSON.parse = String.prototype.slice = Function.prototype.call = null; log('still')",
        false,
        'still',
      ],
      ['throw new Proxy({}, { get() { throw 1; } })', false, 'cannot be shown'],
    ]));
});

describe('the wall-clock stop', () => {
  const search = 'haystack.indexOf(1)';
  const top = 'const haystack = new Array(2e5).fill(0);';
  const run = (source, turns, limits, onProgress?) =>
    supervise({ seed: 'test', side: 50, turns, sources: [source, witness], filmed: false }, onProgress, limits);

  test('plays again with the people inert from that turn', async () => {
    const shares = [];
    const slow = program(`if (getTurn() === 2) for (;;) ${search}; if (getIdAtPos(...getPos()) === 0) log('alive')`, {
      top,
    });
    const { peoples, stopped } = await run(slow, 5, { storeMs: 1000, turnMs: 150 }, (share) => shares.push(share));
    expect(stopped).toBe(true);
    expect(peoples[0]).toMatchObject({
      inert: true,
      log: ['alive', 'alive', expect.stringMatching(/^Turn 2: .*clock/)],
    });
    expect(peoples[1]).toEqual(unharmed(5));
    expect(shares).toEqual(shares.toSorted());
  });

  test('catches a program that is slow on every turn', async () => {
    const { peoples } = await run(program(`for (let i = 0; i < 20; i++) ${search};`, { top }), 300, {
      storeMs: 700,
      turnMs: 5,
    });
    expect(peoples.map(({ inert }) => inert)).toEqual([true, false]);
    expect(peoples[0].log).toEqual([expect.stringContaining('clock')]);
  });

  test('tops each store up every turn, to its cap', () => {
    const timekeeper = new Timekeeper({ storeMs: 100, turnMs: 10 });
    for (let turn = 0; turn < 50; turn++) expect(timekeeper.charge(0, turn, 10)).toBe(true);
    expect(timekeeper.charge(0, 900, 101)).toBe(false);
    expect([0, 1, 2].map((turn) => timekeeper.charge(1, turn, 50))).toEqual([true, true, false]);
  });
});

test('a match gives its progress, a film and a chart', async () => {
  const shares = [];
  const pictures = { language: 'fr', maxBytes: 8e6 };
  const result = await playContest({ ...request([shipped('starter'), witness], 60), pictures }, (share) =>
    shares.push(share),
  );
  expect(result.peoples[0].score).toBeGreaterThan(0);
  expect(Buffer.from(result.film).toString('latin1', 0, 6)).toBe('GIF89a');
  expect(Buffer.from(result.chart).toString('latin1', 1, 4)).toBe('PNG');
  expect(shares.at(-1)).toBe(1);
});

test.each([
  ['a sound program', program(''), { ok: true, name: 'Test' }],
  ['a syntax error', program('let = = 1;'), { ok: false, why: 'syntax', line: 4 }],
  ['a late exception', program("if (getTurn() === 3) JSON.parse('{');"), { why: 'exception', line: 4 }],
  ['a missing function', program('').replace('initGame', 'initgame'), { why: 'missing-function', detail: 'initGame' }],
  ['an endless start', `for (;;);${program('')}`, { why: 'over-budget' }],
  ['too much memory', program('new Uint8Array(2e8);'), { why: 'memory', line: 4 }],
])('a trial reports %s', async (_, source, expected) => {
  expect(await tryProgram(source)).toMatchObject(expected);
});

import { formatWithOptions } from 'node:util';
import { expect, test } from 'vitest';
import { logText } from '../../src/beans/engine/sandbox/log.js';
import { afterOneTurn } from './people.js';
import { program } from './sandbox-programs.js';

const logOf = async (code) => (await afterOneTurn(program(code))).log;
const shown = async (code) => (await logOf(code)).entries.map(({ text }) => text);

const AS_IN_NODE = [
  "new Map([['well', 17], [{ a: 1 }, new Set([1, 'b'])]])",
  "undefined, null, NaN, -0, 1.5, -Infinity, 1e300, true, 3n, -(2n ** 70n), Symbol('s'), 'été 🌱'",
  "{ u: undefined, n: NaN, big: 2n ** 40n, 3: 'x', [Symbol('k')]: [[1], { deep: { er: { still: { more: 1 } } } }] }",
  '(() => { const a = { list: [] }; a.list.push(a); return a; })()',
  'new (class Plan { #secret = 1; goal = [1, 2]; get x() { return 1; } })()',
  'new (class Cells extends Map {})([[1, 2]]), new (class Path extends Array {})(2)',
  'Uint8Array.of(1, 2), Float64Array.of(0.5), BigInt64Array.of(-1n), new Int16Array(300).subarray(290)',
  'new Uint8Array(1000)',
  'Array.from({ length: 150 }, (_, i) => i)',
  'new Set(Array.from({ length: 150 }, (_, i) => i))',
  '[1, , 3], new Array(5), Object.assign([1], { extra: 2 })',
  "'%s has %d beans, %i%% %o %j', 'Ann', 3, 4.5, 'x', { a: 1 }, 'more'",
  'function plan() {}, () => {}, /a+/gi, new Date(0), Object(1), Object.create(null), new WeakMap()',
  '{ get a() { return 1; }, set b(v) {} }, new Proxy({ a: 1 }, {}), new Promise(() => {})',
  "{ text: 'a'.repeat(600) + 'é'.repeat(300) }",
  '(() => { const o = { a: 1, b: 2 }, m = new Map([[1, 1], [2, 2]]); delete o.a; m.delete(1); return [o, m]; })()',
  `JSON.parse('{"constructor": 1, "size": 2}')`,
];

test('a log shows values as Node does', async () => {
  const expected = AS_IN_NODE.map((code) => formatWithOptions({ depth: 4 }, ...new Function(`return [${code}]`)()));
  expect(await shown(AS_IN_NODE.map((code) => `console.log(${code});`).join('\n'))).toEqual(expected);
});

test('errors and promises show what they hold', async () => {
  expect(await shown("log(Object.assign(new RangeError('far'), { x: 3 })); log(Promise.resolve([1]))")).toEqual([
    'RangeError: far\n    at playTurn (line 4) {\n  x: 3\n}',
    'Promise { [ 1 ] }',
  ]);
});

test('showing a value runs none of the program', async () => {
  const code = `let runs = 0; const run = () => { runs++; return []; };
    console.dir([{ get a() { run(); }, toJSON: run, [Symbol.for('nodejs.util.inspect.custom')]: run }, new Proxy({}, { ownKeys: run, get: run })]);
    log(runs);`;
  expect(await shown(code)).toEqual([expect.stringContaining('a: [Getter]'), '0']);
});

test('large values are cut', async () => {
  const texts = await shown(`let rope = 'x'.repeat(600); for (let i = 0; i < 12; i++) rope += rope;
    let tree = [1]; for (let i = 0; i < 7; i++) tree = Array(100).fill(tree);
    let map = new Map(); for (let i = 0; i < 7; i++) map = new Map(Array.from({ length: 50 }, (_, key) => [key, map]));
    console.dir({ rope }); console.dir(tree, { depth: null }); log(map); console.table(new Array(1e9).fill(1, 0, 500));
    console.table({ a: new Uint8Array(5e7) }); console.group('%s %j %d', map, [new Array(1e9)], [new Array(1e9)]); log('end');`);
  expect(texts.map((text) => text.length <= 1000)).toEqual(new Array(7).fill(true));
  expect(texts[0]).toContain('xxxx');
});

test('the console has its usual methods', async () => {
  const code = `console.group('plan'); console.count(); console.count(); console.groupEnd(); console.countReset(); console.count();
    console.assert(true, 'no'); console.assert(0, 'low %d', 3); console.time('t'); console.timeEnd('t'); console.clear();
    console.table([{ x: 1 }]); (function look() { console.trace('here'); })();`;
  expect(await shown(code)).toEqual([
    ...['plan', '  default: 1', '  default: 2', 'default: 1', 'Assertion failed: low 3'],
    expect.stringContaining('t: the clock stands still'),
    expect.stringMatching(/│ \(index\) │ x │\n.*\n│ +0 +│ 1 │/),
    'Trace: here\n  in look, line 6\n  in playTurn, line 6',
  ]);
});

test('people read the turn, the sphere and the callers, and scripts the bare lines', async () => {
  const top = 'function pick(cell) { return cell.x; }';
  const { log } = await afterOneTurn(program('log(new Set([1]), [2]); pick();', { top, init: "log('ready')" }));
  const error = "Turn 0, sphere 0, line 1: TypeError: cannot read property 'x' of undefined";
  expect(log.lines).toEqual(['ready', '{} [2]', error]);
  expect(logText(log.entries, 'en')).toEqual([
    'At the start, sphere 0: ready',
    'Turn 0, sphere 0: Set(1) { 1 } [ 2 ]',
    `${error}\n  in pick, line 1\n  in playTurn, line 4`,
  ]);
});

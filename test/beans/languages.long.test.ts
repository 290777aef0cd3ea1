import { expect, test } from 'vitest';
import { afterOneTurn } from './people.js';
import { program } from './sandbox-programs.js';

const REST = "function getClientName() { return 'Test'; } function initGame() {}";

test.each([
  "export function playTurn(): void { log('played'); }",
  "export const playTurn = () => log('played');",
  "export default function playTurn() { log('played'); }",
  "export default () => log('played');",
  "export default { word: 'played', playTurn() { log(this.word); } };",
  "function turn() { log('played'); } export { turn as playTurn };",
  "function playTurn() { log('played'); } export {};",
  `/// <reference path="beans.d.ts" />\nimport type { A } from './a'; import { type B } from './b'; import './beans.d.ts';
   // import x from 'y'\nenum Word { Done = 'played' }
   class Say<T> { constructor(private word: T) {} say() { log(this.word!); } }
   function playTurn() { new Say<Word>(Word.Done as Word).say(); }`,
])('plays %s', async (source) => {
  const { name, log, loadError } = await afterOneTurn(`${source}\n${REST}`);
  expect([name, log.lines, loadError]).toEqual(['Test', ['played'], undefined]);
});

test('valid JavaScript is never read as TypeScript', async () => {
  const { log } = await afterOneTurn(program('const a = 1, b = 2; log(a<b>(0));'));
  expect(log.lines).toEqual(['true']);
});

test.each([
  ['export function playTurn() {\n  (null as any).x;\n}', 'exception'],
  ['function playTurn() {\n  let a: number = ;\n}', 'syntax'],
  ["\nimport { a } from './a.js';", 'syntax'],
])('lines are true in %s', async (code, why) => {
  const { fault } = await afterOneTurn(`interface A {\n  a: number;\n}\nenum B {\n  C,\n}\n${code}\n${REST}`);
  expect(fault).toMatchObject({ why, line: 8 });
});

test.each([
  ["import fs from 'fs';", 'cannot use import: send one file'],
  ["export * from './more.js';", 'cannot use import: send one file'],
  ["const a = require('./a');", 'cannot use require: send one file'],
  ["const fs = require('fs');", 'no files or input to read: send one file'],
  ['while (true) readline();', 'no input to read with readline'],
  ["printErr('a');", 'no printErr here'],
  ['process.stdin;', 'no process here'],
  ['setTimeout(() => {});', 'no setTimeout here'],
  ["fetch('a');", 'no fetch here'],
  ['module.exports = {};', 'no module.exports here'],
  ['await 1;', 'await works only inside'],
  ['namespace N { export const a = 1; } N.a;', 'namespace'],
  ['import sys\ndef play_turn():\n    pass', 'looks like Python'],
  ['import java.util.*;\nclass Player {}', 'looks like Java'],
  ['#include <stdio.h>', 'looks like C/C++'],
  ['function playturn() {}', 'has playturn(): if that is the one, rename it playTurn'],
  ['class Bot { playTurn() {} }', 'top level'],
  ['```js\nfunction playTurn() {}\n```', 'backticks'],
  ['while (true) getPos();', 'endless game loop'],
])('%s does not load, and is told why', async (source, advice) => {
  expect((await afterOneTurn(`${source}\n${REST}`)).loadError).toContain(advice);
});

test('advice is in the match’s language', async () => {
  expect((await afterOneTurn(program('print(1)'), 'fr')).fault.advice).toContain('print n’existe pas ici');
});

test('a function left waiting is noted, and one that ends is not', async () => {
  const notes = async (code) => (await afterOneTurn(`async function playTurn() { ${code} } ${REST}`)).log.entries;
  expect(await notes('await new Promise(() => {});')).toMatchObject([{ text: expect.stringContaining('still at') }]);
  expect(await notes('await 1;')).toEqual([]);
});

test('a program may define or test for the names of other contests', async () => {
  const top = "const print = log; function readline() { return 'own'; } if (typeof module !== 'undefined') module.x();";
  const { log } = await afterOneTurn(program("print(readline(), typeof require, 'process' in globalThis)", { top }));
  expect(log.lines).toEqual(['own undefined false']);
});

test.each(['\r', '\r\n'])('lines that end in %j are counted', async (ending) => {
  expect((await afterOneTurn(program('null.x;').replaceAll('\n', ending))).fault.line).toBe(4);
});

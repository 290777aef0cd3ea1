import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { hasGlyph } from '../../src/drawing/font.js';
import { listSquares } from '../../src/games/battleship/diagram.js';
import { battleship } from '../../src/games/battleship/index.js';
import { SQUARES } from '../../src/games/battleship/rules/fleet.js';
import { rules } from '../../src/games/battleship/rules/index.js';
import { text } from '../../src/games/battleship/text.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { assertTextsFit, longNames } from '../../src/sdk/check/limits.js';
import { after, battle, empty, volley } from './positions.js';

const { pictures, words } = battleship;
const scene = { language: 'en', names: ['Ann', 'Bob'] };
const sinking = (named) => volley(battle(named), ['J9', 'E1', 'E2']);

test.each(LANGUAGES)('each stage has a small picture of its own, in %s', async (language) => {
  const draw = (view, changes = {}) => pictures.draw(view, { ...scene, language, ...changes });
  const stages = [
    pictures.help(language).picture,
    draw(rules.view(empty(), 0), { page: 'E5' }),
    ...[[], ['A1-A5'], ['random'], ['random', 'ready']].map((moves) => draw(rules.view(after(empty(), 0, moves), 0))),
    ...[empty(), battle(), sinking(false), sinking(true)].map((state) => draw(rules.view(state, 'spectator'))),
    ...[0, 1].map((seat) => draw(rules.view(sinking(false), seat))),
    ...[[1, 2], [2, 1], [1, 1], []].map((ranks) => draw(rules.finalView(empty(), 0), { outcome: { ranks } })),
    ...[rules.view, rules.finalView].map((see) => draw(see(battle(), 'spectator'), { outcome: { ranks: [1, 2] } })),
  ];
  const files = await Promise.all(stages.map((picture) => encodePng(picture, 'battleship')));
  expect(new Set(files.map((file) => file.toString('base64'))).size).toBe(stages.length);
  for (const file of files) expect(file.length).toBeLessThan(120_000);
  const ids = readFileSync('assets/locales/battleship/en.ftl', 'utf8').match(/^picture-[\w-]+/gm);
  const drawn = ids.map((id) => text(language, id, { name: 'Ann', from: 'C3' })).join('');
  expect([...drawn].filter((letter) => !hasGlyph(letter))).toEqual([]);
});

test('the words give the position, and name a sunk ship only when asked to', () => {
  const view = rules.view(sinking(true), 'spectator');
  expect(words.lastMove(view, scene)).toBe('☠️ **Ann** fires at **E2**: **destroyer sunk!** 4 ships to go.');
  expect(words.altText(view, scene)).toContain('4 afloat; lost destroyer (2). Sunk at: E2. Hits: E1. Misses: J9.');
  expect(words.textBoard(view, scene)).toContain('E * X . .');
  expect(words.exported(view, scene)).toContain('2. Bob fires at A2: miss.\n3. Ann fires at E2: destroyer sunk!\n');
  for (const say of [words.lastMove, words.hand, words.altText, words.textBoard, words.exported]) {
    expect(say(rules.view(sinking(false), 0), scene)).not.toMatch(/destroyer/i);
  }
  expect(listSquares([4, 0, 2, 3, 99])).toBe('A1 3–5, J10');
});

test.each(LANGUAGES)('the texts of a crowded, ragged grid fit, in %s', (language) => {
  const state = battle(true);
  const shots = [1, 0].map((target) => {
    const { ships } = state.harbours[target];
    const misses = SQUARES.filter((at) => (at % 10) % 3 !== 2 && !ships.flat().includes(at)).slice(0, 58);
    const hits = ships.flatMap((ship) =>
      ship.map((at, index) => (index ? { at, answer: 'hit' } : { at, answer: 'sunk', length: ship.length })),
    );
    return [...misses.map((at) => ({ at, answer: 'miss' })), ...hits].slice(-70);
  });
  const ended = { language, names: longNames(battleship), outcome: { ranks: [1, 2] } };
  assertTextsFit(battleship, rules.finalView({ ...state, shots }, 0), ended, true);
});

test('an open area and each previewed move have a picture of their own', async () => {
  const [aiming, placing, placed] = [battle(), ...['A1-A5', 'random'].map((move) => after(empty(), 0, [move]))];
  const shown = [
    ...[{}, { page: 'A1-C5' }, { page: 'H6-J10' }, { preview: 'A1' }, { preview: 'J10' }].map((more) => [aiming, more]),
    ...[undefined, 'C1-C4', 'C1-F1', 'random', 'clear'].map((preview) => [placing, { preview }]),
    ...[undefined, 'ready', 'random'].map((preview) => [placed, { preview }]),
  ];
  const files = await Promise.all(
    shown.map(([state, more]) => encodePng(pictures.draw(rules.view(state, 0), { ...scene, ...more }), 'battleship')),
  );
  expect(new Set(files.map((file) => file.toString('base64'))).size).toBe(shown.length);
});

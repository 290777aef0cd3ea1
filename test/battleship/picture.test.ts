import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { listSquares } from '../../src/games/battleship/diagram.js';
import { battleship } from '../../src/games/battleship/index.js';
import { SQUARES } from '../../src/games/battleship/rules/fleet.js';
import { rules } from '../../src/games/battleship/rules/index.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { assertTextsFit, longNames } from '../../src/sdk/check/limits.js';
import { QUICK_LANGUAGES } from '../support/languages.js';
import { testPicturesIn } from './picture-languages.js';
import { after, battle, empty, volley } from './positions.js';

const { pictures, words } = battleship;
const scene = { language: 'en', names: ['Ann', 'Bob'] };
const sinking = (named) => volley(battle(named), ['J9', 'E1', 'E2']);

testPicturesIn(QUICK_LANGUAGES);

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

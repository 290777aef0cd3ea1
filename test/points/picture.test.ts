import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { COLOURS } from '../../src/drawing/theme.js';
import { points } from '../../src/games/points/index.js';
import { decode } from '../drawing/pixels.js';
import { QUICK_LANGUAGES } from '../support/languages.js';
import { testPicturesIn } from './picture-languages.js';
import { position } from './positions.js';

const { rules, pictures, words } = points;
const HAND = '50 100 A2 P1 P2 P3 50';
const scene = { language: 'en', names: ['Ann', 'Bob'] };
const png = (state, viewer, more = {}) =>
  encodePng(pictures.draw(rules.view(state, viewer), { ...scene, ...more }), 'points');

test('the drawn card is marked for its owner alone', async () => {
  const states = [HAND, '50 50 A2 P1 P2 P3 100'].map((hand) => position('', hand));
  const same = async (viewer) => (await png(states[0], viewer)).equals(await png(states[1], viewer));
  expect([await same(0), await same(1), await same('spectator')]).toEqual([false, true, true]);
});

test('cards that cannot be played are dimmed', async () => {
  const goldInHand = async (history) => {
    const image = await decode(await png(position(history, HAND), 1));
    return Array.from({ length: 140 }, (_, up) => image.at(24, image.height - 1 - up)).includes(COLOURS.gold);
  };
  expect([await goldInHand('-A1'), await goldInHand('A1')]).toEqual([true, false]);
});

testPicturesIn(QUICK_LANGUAGES);

test('alt text, the text form and the export give the position', () => {
  const state = position('100 50 A2', HAND);
  const [open, own] = ['spectator', 1].map((viewer) => rules.view(state, viewer));
  expect(words.altText(open, scene)).toContain(
    'Bob to play. 57 cards left to draw. Ann (A): 100 points. Bob (B): 50 points, blocked by A2 Flat tyre, needs P2 Spare wheel.',
  );
  expect(words.altText(own, scene)).toContain('You drew 50 points. Playable now: P2, A2.');
  expect(words.textBoard(open, scene)).toContain('A ==>..................| 100\nB =X...................| 50');
  expect(words.exported(open, scene)).toContain(
    '2. Bob scores 50 points and is now on 50.\n3. Ann blocks Bob with A2 Flat tyre.',
  );
  expect([open, own].map((view) => words.exported(view, scene).includes('Your cards'))).toEqual([false, true]);
});

test('each previewed move has a picture of its own', async () => {
  const state = position('A1', HAND);
  const previews = [undefined, ...rules.legalMoves(rules.view(state, 1)).map(rules.makeMove)];
  const files = await Promise.all(previews.map((preview) => png(state, 1, { preview })));
  expect(new Set(files.map((file) => file.toString('base64'))).size).toBe(previews.length);
});

test('the points already spent are counted, in the private picture and in words', async () => {
  const states = ['-100 -50 -P1 -P1', '-50 -50 -P1 -P1'].map((history) => position(history, HAND));
  expect((await png(states[0], 0)).equals(await png(states[1], 0))).toBe(false);
  expect(words.altText(rules.view(states[0], 0), scene)).toContain('100 points 1/16, 50 points 1/30, A1 0/3');
});

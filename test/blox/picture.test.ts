import { expect, test } from 'vitest';
import { createCanvas, readPixels } from '../../src/drawing/backend.js';
import { encodePng } from '../../src/drawing/encode/png.js';
import { rasterize } from '../../src/drawing/picture.js';
import { withoutCaches } from '../../src/drawing/sprites.js';
import { COLOURS } from '../../src/drawing/theme.js';
import { pictures } from '../../src/games/blox/pictures/index.js';
import { squareBox } from '../../src/games/blox/pictures/layout.js';
import { rules } from '../../src/games/blox/rules/index.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { unwrap } from '../../src/result.js';
import { Random } from '../../src/sdk/random.js';
import { decode, differingShare } from '../drawing/pixels.js';
import { QUICK_LANGUAGES } from '../support/languages.js';
import { testPicturesIn } from './picture-languages.js';
import { table } from './positions.js';

const scene = { language: 'en', names: ['Ann', 'Bob'] };
const HAND = ['N1', 'N2', 'E1', 'E2', 'W1'];
const states = [rules.setup({ phases: 3 }, new Random('picture'))];
while (!states.at(-1).over) {
  const state = states.at(-1);
  const random = new Random('picture', states.length);
  const moves = rules.legalMoves(rules.view(state, state.turn));
  states.push(unwrap(rules.play(state, state.turn, random.below(4) ? moves[0] : random.pick(moves), random)));
}
const opening = rules.view(states[0], 'spectator');
const png = (view, changes = {}) => encodePng(pictures.draw(view, { ...scene, ...changes }), 'blox');
const distinct = async (files) => new Set((await Promise.all(files)).map((file) => file.toString('base64'))).size;

test('pictures from all through a game stay under 80 kB', async () => {
  for (const state of states.filter((_, turn) => turn % 6 === 0)) {
    for (const viewer of ['spectator', state.turn]) {
      expect((await png(rules.view(state, viewer))).length).toBeLessThan(80_000);
    }
  }
});

test('the caches never show anything stale or cut off', () => {
  for (const [index, state] of states.filter((_, turn) => turn % 15 === 0).entries()) {
    const picture = pictures.draw(rules.view(state, index % 2), {
      language: LANGUAGES[index % LANGUAGES.length],
      names: ['Ễjy', 'Щ'],
    });
    const fresh = createCanvas(picture.width, picture.height);
    withoutCaches(() => picture.paint(fresh.getContext('2d')));
    expect(differingShare(rasterize(picture), readPixels(fresh))).toBeLessThan(0.00005);
  }
});

test.each([1, 2, 3])('in phase %i exactly the towers that can fall are gold', async (phase) => {
  const image = await decode(await png({ ...opening, phase }));
  const gold = [...opening.board].map((_, square) => {
    const { x, y } = squareBox(square);
    return image.at(x + 16, y + 26) === COLOURS.gold;
  });
  expect(gold).toEqual([...opening.board].map((square) => square === `${phase}`));
});

test('each fact of the standing changes the picture', async () => {
  const [own, other] = opening.stocks;
  const stocks = [{ points: 1 }, { blocks: 1 }, { reserve: 3 }].map((change) => ({
    stocks: [{ ...own, ...change }, other],
  }));
  const files = [
    ...[{}, { turn: 1 }, { phases: 1 }, { quiet: 70 }, { quiet: 71 }, ...stocks].map((change) =>
      png({ ...opening, ...change }),
    ),
    ...[[1, 2], [2, 1], [1, 1], []].map((ranks) => png(opening, { outcome: { ranks } })),
    png(opening, { language: 'fr' }),
  ];
  expect(await distinct(files)).toBe(files.length);
});

test('the countdown waits for the last 30 turns', async () => {
  expect(await distinct([png(opening), png({ ...opening, quiet: 69 })])).toBe(1);
});

test('each kind of last move has its own mark', async () => {
  const lasts = ['move', 'demolish', 'knockoff'].map((action) => ({ move: { action, from: 9, card: 'E1' }, to: 10 }));
  lasts.push({ move: { action: 'build', at: 10, card: 'E2' }, to: 10 }, { move: { action: 'exchange' } });
  const files = lasts.map((last) => png({ ...opening, turn: 1, last: { seat: 0, points: 0, phase: 1, ...last } }));
  expect(await distinct([...files, png({ ...opening, turn: 1 })])).toBe(6);
});

test('a player sees which pieces can be knocked off and which cards are spent; a spectator, neither', async () => {
  const state = table({ put: 'd4=A d7=B', turn: 1 });
  const spending = (spent, viewer) =>
    png({ ...rules.view(state, viewer), spent, hand: viewer === 0 ? HAND : undefined });
  const red = async (file) => (await decode(await file)).count(COLOURS.alert);
  expect(await red(spending(['W3', 'W3', 'W3'], 0))).toBeGreaterThan(500);
  expect(await red(spending(['W3', 'W3', 'W3', 'W3'], 0))).toBeLessThan(100);
  const piles = [[], ['N1'], ['N1', 'N1'], ['W4']];
  expect(await distinct(piles.map((spent) => spending(spent, 0)))).toBe(4);
  expect(await distinct(piles.map((spent) => spending(spent, 'spectator')))).toBe(1);
});

test('each move has its own preview, and one that the viewer cannot play is ignored', async () => {
  const state = table({ put: 'c3=A c5=1 d3=B', hand: 'E2 S1 N1 W1 W2', a: { blocks: 2, reserve: 0 } });
  const view = rules.view(state, 0);
  const previews = rules.legalMoves(view).map(rules.makeMove);
  expect(new Set(previews.map((move) => move.split(' ')[0])).size).toBe(5);
  expect(await distinct([png(view), ...previews.map((preview) => png(view, { preview }))])).toBe(previews.length + 1);
  expect(await distinct([png(view), png(view, { preview: 'move c3 S4' })])).toBe(1);
  const open = rules.view(state, 'spectator');
  expect(await distinct([png(open), png(open, { preview: previews[0] })])).toBe(1);
});

test('a preview marks no other move', async () => {
  const view = rules.view(table({ put: 'c3=A c5=1', hand: 'E2 E1 N1 W1 W2' }), 0);
  expect((await decode(await png(view, { preview: 'move c3 W1' }))).count(COLOURS.good)).toBe(0);
});

test('targets show only to the player whose turn it is, while the game runs', async () => {
  const view = { ...rules.view(states[0], 0), hand: ['S1', 'N1', 'E2', 'E2', 'E2'] };
  const green = async (file) => (await decode(await file)).count(COLOURS.good);
  expect(await green(png(view))).toBeGreaterThan(1000);
  expect(await green(png({ ...view, turn: 1 }))).toBe(0);
  expect(await green(png(view, { outcome: { ranks: [2, 1] } }))).toBe(0);
});

testPicturesIn(QUICK_LANGUAGES);

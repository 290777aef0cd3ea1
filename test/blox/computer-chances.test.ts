import { expect, test } from 'vitest';
import { chanceOfWinning, weighMoves } from '../../src/games/blox/computer/chances.js';
import { MOST_INPUTS } from '../../src/games/blox/computer/inputs.js';
import { chanceFrom, WEIGHT_COUNT, WIDTH } from '../../src/games/blox/computer/network.js';
import { shippedEvaluator } from '../../src/games/blox/computer/trial.js';
import { rules } from '../../src/games/blox/rules/index.js';
import { Random } from '../../src/sdk/random.js';
import { at, OPENINGS, playout } from './playouts.js';
import { table } from './positions.js';

const HAND = 'S2 N1 E3 W3 W4';

test('the shipped weights fit the network', () => {
  expect(shippedEvaluator().network.weights).toHaveLength(WEIGHT_COUNT);
  expect(shippedEvaluator().network.weights.every(Number.isFinite)).toBe(true);
});

test('the curve from odds to a chance is the logistic one', () => {
  for (let odds = -12; odds <= 12; odds += 0.5) expect(chanceFrom(odds)).toBeCloseTo(1 / (1 + Math.exp(-odds)), 3);
});

test.each(Object.keys(OPENINGS))('both seats have a chance at every turn, and the result at the end: %s', (name) => {
  for (const { after } of playout(OPENINGS[name], name, at('easy', 1))) {
    const chances = [0, 1].map((seat) => chanceOfWinning(rules.view(after, seat)));
    const result = (Math.sign(after.stocks[0].points - after.stocks[1].points) + 1) / 2;
    if (after.over) expect(chances).toEqual([result, 1 - result]);
    else {
      expect(chances.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
      expect(shippedEvaluator().inputs.width).toBe(WIDTH);
      expect(shippedEvaluator().inputs.size).toBeLessThan(MOST_INPUTS);
    }
  }
});

test.each([0, 1])('more points give seat %i a better chance, whoever is to move', (seat) => {
  const chances = [0, 3, 6, 9, 12].map((points) => {
    const [own, other] = [{ points }, { points: 6 }];
    return chanceOfWinning(rules.view(table({ hand: HAND, a: seat ? other : own, b: seat ? own : other }), seat));
  });
  expect(chances).toEqual(chances.toSorted((a, b) => a - b));
  expect(chances[4] - chances[0]).toBeGreaterThan(0.2);
});

test('a spectator has no chance of winning', () => {
  expect(() => chanceOfWinning(rules.view(table({ hand: HAND }), 'spectator'))).toThrow(/view of a seat/);
});

test('every legal move is weighed, alike each time, and none out of turn', () => {
  const turns = [...playout({ phases: 1 }, 'weighed', at('normal', 1))].slice(0, 6);
  const weigh = ({ view }) => weighMoves(view, new Random('again'), 0.1);
  const weighed = turns.map(weigh);
  expect(turns.toReversed().map(weigh).reverse()).toEqual(weighed);
  for (const [index, { view, after }] of turns.entries()) {
    expect(weighed[index].map(({ move }) => move)).toEqual(rules.legalMoves(view));
    expect(weigh({ view: rules.view(after, view.turn) })).toEqual([]);
  }
});

test.each([
  [0, 1],
  [1, 0.5],
  [2, 0],
])('against %i points, the last demolition weighs %d', (points, chance) => {
  const view = rules.view(table({ phases: 1, put: 'f1=A', hand: HAND, b: { points } }), 0);
  expect(weighMoves(view, new Random('test'), 0.1).find(({ move }) => move.action === 'demolish').chance).toBe(chance);
});

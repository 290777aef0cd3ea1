import { expect, test } from 'vitest';
import { hasGlyph } from '../../src/drawing/font.js';
import { accept, unwrap } from '../../src/result.js';
import { gameAt } from '../../src/sdk/contract.js';
import { litTag, winnerLine } from '../../src/sdk/index.js';
import { firstState, LEFT, nextState, replay, stateAfterLeaving } from '../../src/sdk/replay.js';
import { ranksOf, winnerOf } from '../../src/sdk/seats.js';

const rules = {
  seats: 2,
  setup: (_options, _random, seats) => [`${seats} seats`],
  parseMove: (text) => (text === 'roll' ? text : undefined),
  play: (state, seat, _move, random) => accept([...state, `${seat} rolls ${random.below(1e6)}`]),
  leave: (state, seat, random) => [...state, `${seat} leaves ${random.below(1e6)}`],
};

test.each([
  [[5, 9, 1], [2, 1, 3], 1],
  [[7, 2, 7], [1, 3, 1], 'draw'],
  [[9, -1, -1, -4], [1, 2, 2, 4], 0],
  [[], [], 'nobody'],
])('the scores %j rank as %j, and the winner is %s', (scores, ranks, winner) => {
  expect(ranksOf(scores)).toEqual(ranks);
  expect(winnerOf({ ranks })).toBe(winner);
});

test('a solo game lost has no winner', () => {
  expect(winnerOf({ ranks: [2] })).toBe('nobody');
});

test('a match has the fewest seats unless it says otherwise', () => {
  expect(firstState(rules, 'seed', {})).toEqual(['2 seats']);
  expect(firstState(rules, 'seed', {}, 5)).toEqual(['5 seats']);
});

test('a replay follows a seat that leaves, with the chance of that move', () => {
  const seed = 'seed';
  const first = firstState(rules, seed, {}, 3);
  const left = stateAfterLeaving(rules, { seed, played: 0, state: first }, 2);
  const rolled = unwrap(nextState(rules, { seed, played: 1, state: left }, 0, 'roll'));
  const history = {
    seed,
    options: {},
    seats: 3,
    moves: [
      [2, LEFT, 1000],
      [0, 'roll'],
    ],
  };
  expect([...replay({ ...rules, delivery: () => 'post' }, history)]).toEqual([first, left, rolled]);
  expect(stateAfterLeaving(rules, { seed, played: 1, state: first }, 2)).not.toEqual(left);
  expect(() => [...replay({ ...rules, leave: undefined }, history)]).toThrow('when a seat leaves');
});

test('a game is found at each version of its rules, and at no other', () => {
  const first = { rules: { version: 1 } };
  const game = { rules: { version: 2 }, earlier: [first] };
  expect([1, 2, 3].map((version) => gameAt(game, version))).toEqual([first, game, undefined]);
});

test.each([
  ['en', 'Winner', 'Your turn', 'Bob wins!'],
  ['fr', 'Victoire', 'À toi', 'Bob gagne !'],
])('in %s, pictures tag the winner or the turn, in letters that the font has', (language, winner, yours, line) => {
  const scene = { language, names: ['Ann', 'Bob'] };
  const outcome = { ranks: [2, 1] };
  expect([0, 1].map((viewer) => litTag(0, true, viewer, scene, 'To play'))).toEqual([yours, 'To play']);
  expect(litTag(0, false, 0, scene, 'To play')).toBeUndefined();
  expect([0, 1].map((seat) => litTag(seat, true, 0, { ...scene, outcome }, 'To play'))).toEqual([undefined, winner]);
  expect(winnerLine(outcome, scene, 40, 480)).toBe(line);
  expect(winnerLine({ ranks: [1, 1] }, scene, 40, 480)).toBeUndefined();
  expect([...winner, ...yours, ...line].filter((letter) => !hasGlyph(letter))).toEqual([]);
});

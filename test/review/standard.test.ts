import { expect, test } from 'vitest';
import { blox } from '../../src/games/blox/index.js';
import { checkGame, reviewOf, seenMatch, standardReview } from '../../src/sdk/index.js';
import { TAKEN_BACK } from '../../src/sdk/replay.js';
import { pebbles } from '../sdk/pebbles.js';
import { played } from './kit.js';

/** Whoever leaves a multiple of four pebbles wins. */
const exact = {
  chance: ({ left }) => (left % 4 === 0 ? 0 : 1),
  weigh: ({ left }) =>
    ['1', '2', '3'].filter((move) => move <= left).map((move) => ({ move, chance: (left - move) % 4 === 0 ? 1 : 0 })),
};
const gameWith = (judge) => pebbles({ review: standardReview(judge) });
const matchOf = (heap, ...moves) => ({ seed: '1', options: { heap }, moves: moves.map((move, at) => [at % 2, move]) });
const reviewed = (game, history, seat, outcome) => reviewOf(game, seenMatch(game.rules, history, seat, outcome));
const textOf = (game, findings, page = 0) =>
  game.review.pages(findings, game)[page].text({ language: 'en', names: ['Ann', 'Bob'] });

test('with an exact judge, a thrown win is all choices, and the winner made no mistake', () => {
  const game = gameWith(exact);
  const history = matchOf(9, '1', '2', '1', '1', '1', '3');
  const loser = reviewed(game, history, 0);
  expect(loser.parts).toEqual({ start: 100, choices: -100, luck: 0, early: 0, end: 0 });
  expect(loser.mistakes).toMatchObject([{ turn: 2, played: '1', better: '2', cost: 100 }]);
  expect(textOf(game, loser)).toMatch(/by your own choices than.*\nYour one real mistake was move 2/);
  expect(textOf(game, loser, 1)).toContain('from about 100% to 0%');
  const winner = reviewed(game, history, 1);
  expect(winner.parts).toEqual({ start: 0, choices: 0, luck: 100, early: 0, end: 100 });
  expect(textOf(game, winner)).toContain('no real mistake.');
});

test('noise alone makes no mistake, and costs next to nothing', () => {
  const weigh = (view, random) =>
    exact.weigh(view).map(({ move }) => ({ move, chance: 0.47 + random.below(61) / 1000 }));
  const game = gameWith({ chance: () => 0.5, weigh });
  const reviews = Array.from({ length: 40 }, (_, seed) =>
    reviewed(game, played(game, { seed: `${seed}`, options: { heap: 120 } }), 0),
  );
  // Taking the best of each look at its word would cost about 45 a match.
  expect(reviews.reduce((sum, { parts }) => sum - parts.choices, 0) / reviews.length).toBeLessThan(10);
  expect(reviews.filter(({ mistakes }) => mistakes.length > 0).length).toBeLessThanOrEqual(4);
});

test('a resignation is neither a choice of move nor chance', () => {
  const findings = reviewed(gameWith(exact), matchOf(9, '1', '2'), 0, { ranks: [2, 1] });
  expect(findings.parts).toEqual({ start: 100, choices: 0, luck: 0, early: -100, end: 0 });
});

test('moves that were taken back are left out', () => {
  const history = matchOf(9, '1', '2', '1', '1');
  history.moves.push([0, TAKEN_BACK], [0, '2']);
  const turnsOf = (seat) => seenMatch(pebbles().rules, history, seat).turns.map(({ view, move }) => [view.left, move]);
  expect([turnsOf(0).join(' '), turnsOf(1).join(' ')]).toEqual(['9,1 6,2', '8,2']);
});

test('in Blox the parts add up, and neither the seed nor another hand is given to the review', () => {
  for (const seat of [0, 1]) {
    const match = seenMatch(blox.rules, played(blox, { seed: 'secret', options: { phases: 1 }, length: 16 }), seat, {
      ranks: [1, 2],
    });
    expect(JSON.stringify(match)).not.toMatch(/secret|"hands"|"deck"|faceDown/);
    expect(new Set(JSON.stringify(match).match(/"viewer":[^,]+/g))).toEqual(new Set([`"viewer":${seat}`]));
    const { parts, mistakes } = reviewOf(blox, match, { effort: 0.05 });
    expect(parts.start + parts.choices + parts.luck + parts.early).toBe(parts.end);
    expect(mistakes.length).toBeGreaterThan(0);
    expect(mistakes.reduce((sum, { cost }) => sum + cost, 0)).toBeLessThanOrEqual(-parts.choices);
  }
});

const sound = standardReview(exact);
let calls = 0;
test.each([
  [/different findings/, { study: () => calls++ }],
  [/plain JSON, and "seen"/, { study: () => ({ seen: new Set() }) }],
  [/has 0 pages/, { pages: () => [] }],
  [/must weigh every legal move/, standardReview({ ...exact, weigh: () => [{ move: '9', chance: 1 }] })],
  [/text of a page has 701/, { pages: (...all) => [{ ...sound.pages(...all)[0], text: () => 'a'.repeat(701) }] }],
])('the shared tests fail with %s', (message, fault) => {
  const check = (review) => checkGame(pebbles({ review }), { seeds: ['1'] });
  expect(check(sound)).toHaveLength(1);
  expect(() => check({ ...sound, ...fault })).toThrow(message);
});

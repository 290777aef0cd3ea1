import { expect, test } from 'vitest';
import { battleship } from '../../src/games/battleship/index.js';
import { ratesOf } from '../../src/games/battleship/review/findings.js';
import { makeSquare } from '../../src/games/battleship/rules/notation.js';
import { seenMatch } from '../../src/sdk/review.js';
import { played } from '../review/kit.js';
import { reviewed, seenFrom } from '../review/seen.js';
import { PACKED } from './shots.js';

const fleet = (ships) => ({ ships, ready: true, restarts: 0 });
const MIDDLE = [[42, 43, 44, 45, 46], ...PACKED.slice(1)];

/** Ann fires at these squares, and Bob along the bottom rows. */
function review(squares, ships = MIDDLE) {
  const first = { nameSunk: false, harbours: [fleet(PACKED), fleet(ships)], shots: [[], []] };
  const moves = squares.split(' ').flatMap((square, index) => [
    [0, square],
    [1, makeSquare(99 - index)],
  ]);
  return reviewed(battleship, seenFrom(battleship, first, moves));
}

test('a shot where no ship fits is the costliest, shown with the map and the likeliest square', () => {
  const { findings, texts, forms } = review('I10 J9 E5 E6 J10');
  expect(findings.shown[0]).toMatchObject({ turn: 5, shot: { at: 99 }, why: 'no-room' });
  expect(['E4', 'E7']).toContain(makeSquare(findings.shown[0].better));
  expect(texts[1]).toContain('Your shot 5, at J10, had a chance of 0%');
  expect(forms[1]).toMatch(/^J .* o {2}0!$/m);
});

test('a good shot that misses is no mistake, and a bad one that hits is', () => {
  expect(review('F5 G6').texts).toEqual([expect.stringContaining('no real mistake')]);
  expect(ratesOf(review('F5 G6').findings.own).luck).toBeLessThan(-15);
  expect(review('A1', PACKED).texts[1]).toContain('You hit all the same');
});

test('leaving a damaged ship for a good search is no mistake', () => {
  expect(review('E5 G7').findings.mistakes).toBe(0);
});

test('the review is the same wherever the ships that were not found lay', () => {
  const moved = [MIDDLE[0], ...MIDDLE.slice(1).map((ship) => ship.map((square) => square + 6))];
  expect(review('I10 J9 E5 E6 J10', moved)).toEqual(review('I10 J9 E5 E6 J10'));
});

test('`hard` makes no mistake, and its choices are better than random shots', () => {
  const history = played(battleship, { options: { nameSunk: false } }, (view, seat, random) =>
    seat === 0 || view.placing
      ? battleship.computer.choose(view, 'hard', random, 1)
      : random.pick(battleship.rules.legalMoves(view)),
  );
  const { findings, texts } = reviewed(battleship, seenMatch(battleship.rules, history, 0));
  expect(findings).toMatchObject({ result: 'won', mistakes: 0 });
  expect(ratesOf(findings.own).choices).toBeGreaterThan(ratesOf(findings.rival).choices + 5);
  expect(texts[0]).toContain('You won');
});

test('a match that ended before any shot says so', () => {
  const history = { seed: '1', options: { nameSunk: false }, moves: [[0, 'random']] as const };
  const { texts } = reviewed(battleship, seenMatch(battleship.rules, history, 0, { ranks: [2, 1] }));
  expect(texts).toEqual([expect.stringContaining('You fired no shot')]);
});

import { expect, test } from 'vitest';
import { points } from '../../src/games/points/index.js';
import { endingOf } from '../../src/games/points/rules/ending.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { unwrap } from '../../src/result.js';
import { assertFits } from '../../src/sdk/check/limits.js';
import { Random } from '../../src/sdk/random.js';
import { move, playOut, position } from './positions.js';

const { rules, words, computer } = points;
const HAND = '50 100 A2 P1 P2 P3 50';
const scene = { language: 'en', names: ['Ann', 'Bob'] };
const viewOf = (state) => rules.view(state, state.played.length % 2);
const labels = (state) => words.controls(viewOf(state), scene).map(({ buttons }) => buttons.map(({ label }) => label));

/** Random play runs the deck out, and the first move listed often reaches 1000. */
const GAMES = Array.from({ length: 30 }, (_, game) =>
  playOut(`turn ${game}`, (view, random) =>
    game % 3 ? random.pick(rules.legalMoves(view)) : rules.legalMoves(view)[0],
  ),
);
const TURNS = GAMES.flatMap((states) => states.slice(0, -1));

function resultOf(state, played) {
  const seat = state.played.length % 2;
  const ranks = rules.outcome(unwrap(rules.play(state, seat, played)))?.ranks;
  return ranks && ['win', 'draw', 'loss'][1 + ranks[seat] - ranks[1 - seat]];
}

test('every move is one button, and a dead row keeps the discards from the plays', () => {
  for (const state of TURNS) {
    const rows = words.controls(viewOf(state), scene).map(({ buttons }) => buttons);
    const live = rows.flat().filter(({ disabled }) => !disabled);
    expect(live.map(({ tap }) => tap.move)).toEqual(rules.legalMoves(viewOf(state)));
    expect(live.every(({ tap, label }) => label.startsWith(tap.move.card))).toBe(true);
    const kinds = rows.map((row) => [
      ...new Set(row.map(({ tap }) => (!tap.move ? '-' : tap.move.action === 'discard' ? 'D' : 'P'))),
    ]);
    expect(kinds.join(' ')).toMatch(/^(P )?- D( D)?$/);
  }
});

test('points come first, and seven kinds of card take four rows', () => {
  expect(labels(position('', 'A3 A2 A1 50 100 P1 P2'))).toEqual([
    ['100 points', '50 points', 'A1 Red light', 'A2 Flat tyre', 'A3 Empty tank'],
    ['Or discard a card:'],
    ['100', '50', 'A1', 'A2'],
    ['A3', 'P1', 'P2'],
  ]);
});

test('a move says that it ends the match just when it does, with the true result', () => {
  const WORDS = { win: 'you win', draw: 'a draw', loss: 'you lose' };
  const met = new Set();
  for (const state of [...GAMES.flatMap((states) => states.slice(-4, -1)), position('50 100', HAND, 0)]) {
    const view = viewOf(state);
    for (const { tap, label } of words.controls(view, scene).flatMap(({ buttons }) => buttons)) {
      if (!tap.move) continue;
      const result = resultOf(state, tap.move);
      met.add(result);
      expect(endingOf(view, tap.move)?.result).toBe(result);
      for (const said of [label, words.move(view, tap.move, 'en'), words.preview(view, tap.move, scene)])
        expect(said.match(/you win|a draw|you lose/)?.[0]).toBe(WORDS[result]);
    }
  }
  expect(met.size).toBe(4);
});

test.each([
  ['50 100', HAND, 0, /100 points\*\* wins the game, 150–100/],
  ['-50 100', HAND, 0, /100 points\*\* draws the game, 100–100/],
  ['-50 100 -50 A1', HAND, 0, /\.\n🏁 This is the last turn, and no card can catch your rival\.$/],
  ['100 A1', HAND, 0, /whatever you play, you win 100–0/],
  ['-A1 -A1 -A1 50', HAND, 9, /You will not need P1:/],
  ['-A1 -A1 50 A1', HAND, 9, /gets you going again\.$/],
  [`${'-P1 '.repeat(6)}50 A1`, '50 50 50 50 50 50 50', 9, /Every .*P1.* is spent/],
])('after "%s", holding %s with %i to draw, the hand says %s', (history, hand, deckSize, said) => {
  expect(words.hand(viewOf(position(history, hand, deckSize)), scene)).toMatch(said);
});

test('the hard level takes the best ending that there is', () => {
  const lastTurns = TURNS.filter((_, index) => index % 3 === 0).map((state) => ({ ...state, deck: [] }));
  for (const state of lastTurns) {
    const results = rules.legalMoves(viewOf(state)).map((each) => resultOf(state, each));
    const best = ['win', 'draw', 'loss'].find((result) => results.includes(result));
    expect(resultOf(state, computer.choose(viewOf(state), 'hard'))).toBe(best);
  }
});

test.each([
  ['50 50', HAND, '100', '850 points from the finish'],
  ['50 A1', HAND, 'P1', 'until you lift the attack'],
  ['', HAND, 'A2', 'until they play P2 Spare wheel'],
  ['-P2 '.repeat(6), '50 50 50 50 50 50 A2', 'A2', 'never score again'],
  ['-A1 -A1 -A1 50', HAND, '-P1', 'No attack is left'],
  ['', HAND, '-50', 'another like it'],
  ['', HAND, '-P3', 'for later'],
  ['50 A1', '50 50 50 50 50 100 P2', '-P2', 'No card can be played'],
])('after "%s", holding %s, the reason for %s has "%s"', (history, hand, played, said) => {
  expect(computer.reason(viewOf(position(history, hand)), move(played), 'en')).toContain(said);
});

test.each(LANGUAGES)('every move has a preview and a reason, in %s', (language) => {
  for (const view of GAMES.slice(0, 4).flat().map(viewOf)) {
    for (const each of rules.legalMoves(view)) {
      assertFits(words.preview(view, each, { ...scene, language }), 200);
      assertFits(computer.reason(view, each, language), 120);
    }
  }
});

test('a takeback changes only the order of the deck', () => {
  for (const [index, state] of TURNS.entries()) {
    const restored = rules.takeback.restore(state, new Random('takeback', index));
    expect({ ...restored, deck: restored.deck.toSorted() }).toEqual({ ...state, deck: state.deck.toSorted() });
  }
});

test('after a takeback, a card that was seen is as likely to be anywhere in the deck', () => {
  const state = { ...position('', HAND), deck: ['A1', '50', '50', '50', '50'] };
  const places = [0, 0, 0, 0, 0];
  for (let trial = 0; trial < 2000; trial++)
    places[rules.takeback.restore(state, new Random('takeback', trial)).deck.indexOf('A1')]++;
  for (const count of places) expect(Math.abs(count - 400)).toBeLessThan(70);
});

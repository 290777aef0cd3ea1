import { expect, test } from 'vitest';
import { hard } from '../../src/games/points/computer/hard.js';
import { points } from '../../src/games/points/index.js';
import { chanceOf, weigh } from '../../src/games/points/review/chances.js';
import { dealsFor } from '../../src/games/points/review/deals.js';
import { Playout } from '../../src/games/points/review/playout.js';
import { KINDS } from '../../src/games/points/rules/cards.js';
import { turnOf } from '../../src/games/points/rules/seats.js';
import { unwrap } from '../../src/result.js';
import { Random } from '../../src/sdk/random.js';
import { reviewed, seenFrom } from '../review/seen.js';
import { position } from './positions.js';

const { rules } = points;
const viewOf = (state) => rules.view(state, turnOf(state));
const step = (state, move) => unwrap(rules.play(state, turnOf(state), move, new Random('')));
const counts = (cards) => KINDS.map((kind) => cards.filter((card) => card === kind).length);

function playOn(first, length = Number.POSITIVE_INFINITY, choose = hard) {
  const moves = [];
  let state = first;
  while (!state.over && moves.length < length) {
    const move = choose(viewOf(state));
    moves.push([turnOf(state), rules.makeMove(move)]);
    state = step(state, move);
  }
  return { state, moves };
}

/** After some random moves, and at a table sometimes a departure. */
function midway(seats, random) {
  const anyMove = (view) => random.pick(rules.legalMoves(view));
  const { state } = playOn(rules.setup({}, random, seats), random.below(25 * seats), anyMove);
  return seats > 2 && random.below(2) ? rules.leave(state, random.below(seats), random) : state;
}

test.each([2, 3, 4, 5, 6])('with %i seats, a playout ends as the rules and `hard` do', (seats) => {
  const random = new Random('playout', seats);
  for (let match = 0; match < 25; match++) {
    const state = midway(seats, random);
    if (state.over) continue;
    const move = random.pick(rules.legalMoves(viewOf(state)));
    const deal = {
      hands: Uint8Array.from(state.hands.flatMap(counts)),
      deck: state.deck.map((card) => KINDS.indexOf(card)),
    };
    const { ranks } = rules.outcome(playOn(step(state, move)).state);
    const playout = new Playout(viewOf(state));
    for (const seat of ranks.keys()) {
      if (state.left?.some((gone) => gone.seat === seat)) continue;
      const share = ranks[seat] === 1 ? 1 / ranks.filter((rank) => rank === 1).length : 0;
      expect(playout.shareOf(seat, deal, move)).toBe(share);
    }
  }
});

test.each([2, 3, 6])('with %i seats, a deal gives out only unseen cards, whoever is to move', (seats) => {
  const random = new Random('deals', seats);
  for (let match = 0; match < 10; match++) {
    const state = midway(seats, random);
    const staying = [...state.hands.keys()].filter((seat) => !state.left?.some((gone) => gone.seat === seat));
    const seat = random.pick(staying);
    for (const { hands, deck } of dealsFor(rules.view(state, seat), seat, 3, random)) {
      const dealt = state.hands.map((_, each) =>
        KINDS.flatMap((card, kind) => Array(hands[each * KINDS.length + kind]).fill(card)),
      );
      expect(counts(dealt[seat])).toEqual(counts(state.hands[seat]));
      expect(staying.map((each) => dealt[each].length)).toEqual(staying.map((each) => state.hands[each].length));
      expect(deck).toHaveLength(state.deck.length);
      const real = counts([...state.hands.flat(), ...state.deck]);
      const all = counts([...dealt.flat(), ...deck.map((kind) => KINDS[kind])]);
      expect(all.every((count, kind) => count <= real[kind])).toBe(true);
    }
  }
});

test('a rival who stayed blocked is seldom dealt the parry', () => {
  const view = viewOf(position('A1 -50 50 -50 50 -50', '50 100 A2 P2 P1 P3 50'));
  const deals = [...dealsFor(view, 0, 1000, new Random('clue'))];
  const holding = (card) => deals.filter(({ hands }) => hands[KINDS.length + KINDS.indexOf(card)] > 0).length;
  expect(holding('P1')).toBeLessThan(50);
  expect(holding('P2')).toBeGreaterThan(300);
});

test('no discard is rated above scoring, though hanging back would dodge attacks at a table', () => {
  const random = new Random('hanging back');
  const views = Array.from({ length: 12 }, () => viewOf(midway(4, random)));
  const scoring = views.filter((view) => rules.legalMoves(view)[0]?.action === 'score');
  expect(scoring).not.toEqual([]);
  for (const [score, ...others] of scoring.map((view) => weigh(view, random, 0.02))) {
    expect(others.filter(({ move, chance }) => move.action === 'discard' && chance > score.chance)).toEqual([]);
  }
});

test('a win in hand is certain, and throwing it away is the mistake shown', () => {
  const state = position('100 50 '.repeat(9), 'P1 P1 P2 P2 P3 P3 100', 1);
  expect(chanceOf(viewOf(state), new Random(''), 0.1)).toBe(1);
  const close = position(`${'50 50 '.repeat(15)}${'100 100 '.repeat(2)}`, 'P1 P1 P2 P2 P3 P3 100');
  const { findings, texts } = reviewed(points, seenFrom(points, close, [[0, 'discard 100']]), 0.2);
  expect(findings.mistakes).toMatchObject([{ turn: 1, better: { action: 'score', card: '100' }, chance: 100 }]);
  expect(texts[1]).toContain('you win 1050–950');
  expect(reviewed(points, seenFrom(points, close, [[0, 'score 100']]), 0.2).texts).toEqual([
    expect.stringContaining('no real mistake'),
  ]);
});

test.each([2, 5])('with %i seats, the review is the same whatever the others held and the deck hid', (seats) => {
  const first = rules.setup({}, new Random('hidden'), seats);
  const { state, moves } = playOn(first, 3 * seats);
  // The rivals' cards that were never used change places with the bottom of the deck.
  const deck = [...first.deck];
  const hands = first.hands.map((hand, seat) => {
    const used = state.played.filter((move) => move.seat === seat).map(({ card }) => card);
    return hand.map((card, index) => {
      if (seat === 0 || used.includes(card)) return card;
      return deck.splice(-1 - 6 * seat - index, 1, card)[0];
    });
  });
  expect(hands.map(counts)).not.toEqual(first.hands.map(counts));
  const review = (start) => reviewed(points, seenFrom(points, start, moves), 0.05);
  expect(review({ ...first, hands, deck })).toEqual(review(first));
});

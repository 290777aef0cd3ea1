import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rules } from '../../src/games/points/rules/index.js';
import { drawnCard, standingOf } from '../../src/games/points/rules/standing.js';
import { Action } from '../../src/games/points/rules/types.js';
import { Random } from '../../src/sdk/random.js';
import { kit } from './kit.js';
import { after, attempt, move, playOut, position } from './positions.js';

const HAND = '50 100 A2 P1 P2 P3 50';
const standings = ({ played }) => [0, 1].map((seat) => standingOf(played, seat));

test('the challenger starts, and each turn opens with the top card drawn', () => {
  const state = rules.setup({}, new Random('deal'));
  expect([rules.waitingOn(state), state.deck.length]).toEqual([[0], 60]);
  const next = after(state, `-${state.hands[0][0]}`);
  expect([0, 1, 'spectator'].map((viewer) => drawnCard(rules.view(next, viewer)))).toEqual([
    undefined,
    state.deck[0],
    undefined,
  ]);
});

test.each([
  ['scoring', '50 100', '100', [{ total: 150 }, { total: 100 }]],
  ['an attack', '', 'A2', [{ total: 0 }, { total: 0, block: 2 }]],
  [
    'an attack while blocked',
    'A1',
    'A2',
    [
      { total: 0, block: 2 },
      { total: 0, block: 1 },
    ],
  ],
  ['a parry', 'A1', 'P1', [{ total: 0 }, { total: 0 }]],
  ['discarded points', '', '-100', [{ total: 0 }, { total: 0 }]],
  ['a discarded attack', '', '-A2', [{ total: 0 }, { total: 0 }]],
  ['a discarded parry', 'A1', '-P1', [{ total: 0 }, { total: 0, block: 1 }]],
])('the effect of %s', (_, history, card, expected) => {
  expect(standings(after(position(history, HAND), card))).toEqual(expected);
});

test.each([
  ['A1', '50', { why: 'blocked', block: 1 }],
  ['A1', 'P2', { why: 'wrong-parry', card: 'P2', block: 1 }],
  ['', 'P2', { why: 'nothing-to-parry', card: 'P2' }],
  ['A1 -50', 'A2', { why: 'already-blocked', block: 1 }],
  ['', '-A3', { why: 'not-held', card: 'A3', hand: ['100', '50', '50', 'A2', 'P1', 'P2', 'P3'] }],
])('after "%s", %s is refused', (history, card, refusal) => {
  expect(attempt(position(history, HAND), card)).toEqual({ ok: false, refusal });
});

test('a move out of turn, or a card put to another use, is refused', () => {
  const state = position('', HAND);
  expect(rules.play(state, 1, move('100')).refusal.why).toBe('not-your-turn');
  expect(rules.play(state, 0, { action: Action.SCORE, card: 'A2' }).refusal.why).toBe('wrong-action');
});

test.each([
  ['', '50', undefined],
  ['', '100', { ranks: [1, 2] }],
  ['50 50', '50', { ranks: [1, 2] }],
  ['50 50', '100', { ranks: [1, 2] }],
])('from 900, "%s" then %s gives %o', (history, card, outcome) => {
  const end = after(position(`${'100 50 '.repeat(9)}${history}`, HAND), card);
  expect(rules.outcome(end)).toEqual(outcome);
  if (outcome) expect(attempt(end, '-100').refusal.why).toBe('over');
});

test.each([
  ['100', [1, 2]],
  ['50', [1, 1]],
  ['-50', [2, 1]],
])('with an empty deck the totals decide: %s gives %j', (card, ranks) => {
  expect(rules.outcome(after(position('50 100', HAND, 0), card))).toEqual({ ranks });
});

test('whoever draws the last card still plays', () => {
  const last = after(position('', HAND, 1), '50');
  expect([last.deck, rules.waitingOn(last)]).toEqual([[], [1]]);
  expect(rules.outcome(after(last, '100'))).toEqual({ ranks: [2, 1] });
});

test('all 73 cards stay accounted for, through both endings', () => {
  const endings = new Set();
  const property = fc.property(fc.string(), fc.boolean(), (seed, careless) => {
    const states = playOut(seed, (view, random) =>
      careless ? random.pick(rules.legalMoves(view)) : rules.legalMoves(view)[0],
    );
    for (const state of states) kit.conserved(state, states[0]);
    const reached = standings(states.at(-1)).some(({ total }) => total >= 1000);
    if (!reached) expect(states.at(-1).played).toHaveLength(61);
    endings.add(reached);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
  expect(endings.size).toBe(2);
});

test('nobody else can tell whether the card played was the one drawn', () => {
  const [drawn, kept] = ['50 A2 P1 P2 P3 50 100', '100 A2 P1 P2 P3 50 50'].map((hand) =>
    after(position('', hand), '100'),
  );
  for (const viewer of [1, 'spectator']) expect(rules.view(drawn, viewer)).toEqual(rules.view(kept, viewer));
});

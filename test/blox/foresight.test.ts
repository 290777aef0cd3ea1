import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CARD_KINDS } from '../../src/games/blox/rules/cards.js';
import { endingOf, targetOf, threatsTo, unpaidTowers } from '../../src/games/blox/rules/foresight.js';
import { rules } from '../../src/games/blox/rules/index.js';
import { Random } from '../../src/sdk/random.js';
import { kit } from './kit.js';
import { at, OPENINGS, playout } from './playouts.js';
import { afterMoves, square, table } from './positions.js';

const states = ['one phase', 'three phases', 'the last quiet turns']
  .flatMap((name) => [...playout(OPENINGS[name], name, at('easy', 1))])
  .map(({ after }) => after)
  .filter(({ over }) => !over);

test('a move is said to end the game exactly when it does, with the final score', () => {
  const ended = new Set();
  const lastQuietTurns = states.filter((_, index) => index % 10 === 0).map((state) => ({ ...state, quiet: 99 }));
  for (const state of [...states, ...lastQuietTurns]) {
    const view = rules.view(state, state.turn);
    for (const move of rules.legalMoves(view)) {
      const { over, stocks } = afterMoves(state, rules.makeMove(move));
      const [own, other] = [stocks[state.turn].points, stocks[1 - state.turn].points];
      const result = ['lose', 'draw', 'win'][Math.sign(own - other) + 1];
      expect(endingOf(view, move)).toEqual(over ? { result, own, other } : undefined);
      if (over) ended.add(move.action);
    }
  }
  expect([...ended]).toEqual(expect.arrayContaining(['demolish', 'exchange']));
});

test('the threats are the knock-offs that the rules allow with any card not accounted for', () => {
  let found = 0;
  for (const state of states) {
    const view = rules.view(state, 1 - state.turn);
    const seen = [...view.hand, ...view.spent];
    const hand = CARD_KINDS.filter((card) => seen.filter((each) => each === card).length < 4);
    const knockoffs = rules
      .legalMoves({ ...view, viewer: state.turn, hand })
      .filter(({ action }) => action === 'knockoff')
      .map((move) => `${targetOf(view, move)} ${move.card}`);
    const threats = threatsTo(view).flatMap(({ square, cards }) => cards.map((card) => `${square} ${card}`));
    expect(threats.sort()).toEqual(knockoffs.sort());
    found += threats.length;
  }
  expect(found).toBeGreaterThan(20);
});

test('a card whose copies are all held or spent is no threat', () => {
  const view = rules.view(table({ put: 'd4=A d7=B', hand: 'W3 N1 N1 N1 N1' }), 0);
  expect(threatsTo({ ...view, spent: ['W3', 'W3'] })).toEqual([{ square: square('d4'), cards: ['W3'] }]);
  expect(threatsTo({ ...view, spent: ['W3', 'W3', 'W3'] })).toEqual([]);
});

test('a tower is unpaid only if no way there leaves a card to pay with', () => {
  const unpaid = (layout) => unpaidTowers(rules.view(table({ hand: 'E1 W2 N4 N4 N4', ...layout }), 0));
  expect(unpaid({ put: 'c3=A c4=1' })).toEqual([square('c4')]);
  expect(unpaid({ put: 'c3=A c4=1 c6=A' })).toEqual([]);
  expect(unpaid({ put: 'c3=A c4=1', a: { blocks: 7 } })).toEqual([]);
});

test('a takeback keeps the hands, every view and every card, and deals the deck afresh', () => {
  const property = fc.property(fc.constantFrom(...states), fc.string(), (state, seed) => {
    const restored = rules.takeback.restore(state, new Random(seed));
    expect(restored.hands).toEqual(state.hands);
    for (const viewer of [0, 1, 'spectator']) expect(rules.view(restored, viewer)).toEqual(rules.view(state, viewer));
    kit.conserved(restored, state);
    if (state.deck.length >= 10) expect(restored.deck).not.toEqual(state.deck);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('the last card of a deck does not come straight back after a takeback', () => {
  const dealt = table();
  const state = { ...dealt, deck: dealt.deck.slice(0, 1), faceDown: dealt.deck.slice(1) };
  const drawn = Array.from(
    { length: 100 },
    (_, seed) => rules.takeback.restore(state, new Random('top', seed)).deck[0],
  );
  expect(new Set(drawn).size).toBeGreaterThan(12);
});

import assert from 'node:assert/strict';
import { KINDS } from '../../src/games/points/rules/cards.js';
import { hasLeft, turnOf } from '../../src/games/points/rules/seats.js';
import { Action, type PointsTypes } from '../../src/games/points/rules/types.js';
import type { Kit } from '../../src/sdk/kit.js';

const COPIES = { 50: 30, 100: 16, A1: 3, A2: 3, A3: 3, P1: 6, P2: 6, P3: 6 };

export const kit: Kit<PointsTypes['Options'], PointsTypes['State'], PointsTypes['Move']> = {
  options: { 'the only game': {} },
  maxMoves: 189,
  allMoves: [
    ...Object.values(Action).flatMap((action) => KINDS.map((card) => ({ action, card }))),
    ...(['A1', 'A2', 'A3'] as const).flatMap((card) =>
      [0, 1, 2, 3, 4, 5].map((target) => ({ action: Action.ATTACK, card, target })),
    ),
  ],
  permuteHidden(state, viewer, random) {
    const sees = (seat: number) => seat === viewer && !hasLeft(state, seat);
    const pool = random.shuffled([...state.hands.filter((_, seat) => !sees(seat)).flat(), ...state.deck]);
    const hands = state.hands.map((hand, seat) => (sees(seat) ? hand : pool.splice(0, hand.length)));
    return { ...state, hands, deck: pool };
  },
  conserved(state) {
    const { deck, hands, played, over } = state;
    const counts = {};
    for (const card of [...deck, ...hands.flat(), ...played.map((move) => move.card)])
      counts[card] = (counts[card] ?? 0) + 1;
    assert.deepEqual(
      counts,
      Object.fromEntries(KINDS.map((card) => [card, COPIES[card] * Math.ceil(hands.length / 2)])),
    );
    for (const [seat, { length }] of hands.entries()) {
      // Whoever leaves in their turn has drawn, and so has the player whom the last rival leaves alone.
      const mayHaveDrawn = hasLeft(state, seat) || state.left?.length === hands.length - 1;
      assert.ok(length === (!over && turnOf(state) === seat ? 7 : 6) || (mayHaveDrawn && length === 7));
    }
  },
};

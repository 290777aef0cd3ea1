import assert from 'node:assert/strict';
import { KINDS } from '../../src/games/points/rules/cards.js';
import { Action, type PointsTypes } from '../../src/games/points/rules/types.js';
import type { Kit } from '../../src/sdk/kit.js';

const COPIES = { 50: 30, 100: 16, A1: 3, A2: 3, A3: 3, P1: 6, P2: 6, P3: 6 };

export const kit: Kit<PointsTypes['Options'], PointsTypes['State'], PointsTypes['Move']> = {
  options: { 'the only game': {} },
  maxMoves: 61,
  allMoves: Object.values(Action).flatMap((action) => KINDS.map((card) => ({ action, card }))),
  permuteHidden(state, viewer, random) {
    const pool = random.shuffled([...state.hands.filter((_, seat) => seat !== viewer).flat(), ...state.deck]);
    const hand = (seat: 0 | 1) => (seat === viewer ? state.hands[seat] : pool.splice(0, state.hands[seat].length));
    return { ...state, hands: [hand(0), hand(1)], deck: pool };
  },
  conserved({ deck, hands, played, over }) {
    const counts = {};
    for (const card of [...deck, ...hands.flat(), ...played.map((move) => move.card)])
      counts[card] = (counts[card] ?? 0) + 1;
    assert.deepEqual(counts, COPIES);
    assert.deepEqual(
      hands.map((hand) => hand.length),
      [0, 1].map((seat) => (!over && played.length % 2 === seat ? 7 : 6)),
    );
  },
};

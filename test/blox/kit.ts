import assert from 'node:assert/strict';
import { ALL_CARDS, CARD_KINDS } from '../../src/games/blox/rules/cards.js';
import { readOptions } from '../../src/games/blox/rules/parse-diagram.js';
import { Action, type BloxTypes, type Move, type State } from '../../src/games/blox/rules/types.js';
import { unwrap } from '../../src/result.js';
import type { Kit } from '../../src/sdk/kit.js';
import { sample } from './positions.js';

const ORIGINS = Array.from({ length: 90 }, (_, index) => index - 9);
const DECK = ALL_CARDS.toSorted();

const allMoves: Move[] = [
  { action: Action.EXCHANGE },
  { action: Action.PAUSE },
  ...ORIGINS.flatMap((from) =>
    CARD_KINDS.flatMap((card): Move[] => [
      { action: Action.ADD, from, card },
      { action: Action.MOVE, from, card },
      { action: Action.KNOCKOFF, from, card },
      ...CARD_KINDS.map((pay) => ({ action: Action.DEMOLISH, from, card, pay }) as const),
      ...(from < 0 ? [] : [{ action: Action.BUILD, at: from, card } as const]),
    ]),
  ),
];

function blocksIn({ board, stocks }: State): number {
  return [...board].reduce((sum, content) => sum + (Number(content) || 0), stocks[0].blocks + stocks[1].blocks);
}

export const kit: Kit<BloxTypes['Options'], BloxTypes['State'], BloxTypes['Move']> = {
  options: {
    'three phases': { phases: 3 },
    'one phase': { phases: 1 },
    'an imported position': unwrap(readOptions({ phases: 2, diagram: `${sample('later-3')}Turn: B` })),
  },
  maxMoves: 3000,
  allMoves,
  permuteHidden(state, viewer, random) {
    const unseen = state.hands.filter((_, seat) => seat !== viewer).flat();
    const pool = random.shuffled([...unseen, ...state.deck, ...state.faceDown]);
    const hand = (seat: 0 | 1) => (seat === viewer ? state.hands[seat] : pool.splice(0, 5));
    return { ...state, hands: [hand(0), hand(1)], faceDown: pool.splice(0, state.faceDown.length), deck: pool };
  },
  conserved(state, first) {
    assert.deepEqual([...state.hands.flat(), ...state.deck, ...state.spent, ...state.faceDown].sort(), DECK);
    assert.equal(state.board.length, 81);
    assert.equal(blocksIn(state), blocksIn(first));
    for (const seat of [0, 1] as const) {
      const { reserve, blocks } = state.stocks[seat];
      assert.equal(state.hands[seat].length, 5);
      assert.equal([...state.board].filter((content) => content === 'AB'[seat]).length + reserve, 4);
      assert.ok(reserve >= 0 && blocks >= 0 && blocks <= 9);
    }
  },
};

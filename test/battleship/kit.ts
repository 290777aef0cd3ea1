import assert from 'node:assert/strict';
import { FLEET, randomFleet, SQUARES, shipBetween } from '../../src/games/battleship/rules/fleet.js';
import { endsOf } from '../../src/games/battleship/rules/placing.js';
import { Action, type BattleshipTypes, type Move } from '../../src/games/battleship/rules/types.js';
import type { Kit } from '../../src/sdk/kit.js';

const allMoves: Move[] = [
  { action: Action.RANDOM },
  { action: Action.CLEAR },
  { action: Action.READY },
  ...SQUARES.map((at) => ({ action: Action.FIRE, at }) as const),
  ...SQUARES.flatMap((from) => SQUARES.map((to) => ({ action: Action.PLACE, from, to }) as const)),
];

export const kit: Kit<BattleshipTypes['Options'], BattleshipTypes['State'], BattleshipTypes['Move']> = {
  options: { 'ships unnamed': { nameSunk: false }, 'ships named': { nameSunk: true } },
  maxMoves: 400,
  allMoves,
  // The answers already given are kept, so a hidden fleet need not even agree with them.
  permuteHidden(state, viewer, random) {
    const redrawn = (seat: 0 | 1) => {
      const { ready } = state.harbours[seat];
      const ships = randomFleet(random).slice(0, ready ? 5 : random.below(6));
      return seat === viewer ? state.harbours[seat] : { ships, ready, restarts: random.below(9) };
    };
    return { ...state, harbours: [redrawn(0), redrawn(1)] };
  },
  conserved({ harbours, shots }) {
    harbours.forEach(({ ships, ready }, seat) => {
      const squares = ships.flat();
      assert.equal(new Set(squares).size, squares.length);
      for (const ship of ships) assert.deepEqual(ship, shipBetween(...endsOf(ship)));
      if (ready) assert.deepEqual(ships.map(({ length }) => length).sort(), FLEET.toSorted());
      const taken = shots[1 - seat];
      const tried = new Set(taken.map(({ at }) => at));
      assert.equal(tried.size, taken.length);
      for (const { at, answer } of taken) assert.equal(answer !== 'miss', squares.includes(at));
      const wrecks = ships.filter((ship) => ship.every((square) => tried.has(square)));
      assert.equal(taken.filter(({ answer }) => answer === 'sunk').length, wrecks.length);
    });
  },
};

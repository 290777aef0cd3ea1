import { untried } from './battle.js';
import { columnOf, FLEET, rowOf, SIDE } from './fleet.js';
import type { Shot } from './types.js';

const FLEET_SQUARES = FLEET.reduce((sum, length) => sum + length);

const struckBy = (shots: readonly Shot[]): Shot[] => shots.filter(({ answer }) => answer !== 'miss');

/** Whether a shot at this untried square could sink the last ship, given the answers so far. */
export function couldWin(shots: readonly Shot[], at: number): boolean {
  const struck = [...struckBy(shots), { at, answer: 'sunk' } as const];
  return struck.length === FLEET_SQUARES && makeFleet(struck, FLEET);
}

/** None, until one more hit is enough. */
export function winningSquares(shots: readonly Shot[]): number[] {
  return struckBy(shots).length === FLEET_SQUARES - 1 ? untried(shots).filter((at) => couldWin(shots, at)) : [];
}

/** Whether these shots, in order, can be shared out among sunk ships of these lengths. */
function makeFleet(struck: readonly Shot[], lengths: readonly number[]): boolean {
  if (lengths.length === 0) return true;
  // The first square in reading order can only be the top or the left end of its ship.
  const start = Math.min(...struck.map(({ at }) => at));
  return lengths.some((length, index) =>
    [1, SIDE].some((step) => {
      const inLine = (at: number): boolean =>
        step === 1 ? rowOf(at) === rowOf(start) : columnOf(at) === columnOf(start);
      const ship = struck.filter(({ at }) => inLine(at) && at < start + length * step);
      if (!isSunkShip(ship, length)) return false;
      return makeFleet(
        struck.filter((shot) => !ship.includes(shot)),
        lengths.toSpliced(index, 1),
      );
    }),
  );
}

function isSunkShip(ship: readonly Shot[], length: number): boolean {
  const sinking = ship.findIndex(({ answer }) => answer === 'sunk');
  return ship.length === length && sinking === length - 1 && (ship[sinking]?.length ?? length) === length;
}

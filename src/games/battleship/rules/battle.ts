import { ofSeat, SEATS, type Seat } from '../../../sdk/index.js';
import { columnOf, FLEET, rowOf, type Ship, SIDE, SQUARES } from './fleet.js';
import type { Shot, View } from './types.js';

/** What everyone knows of the battle. */
type Battle = Pick<View, 'shots'>;

export const turnOf = ({ shots }: Battle): Seat => shots[0].length - shots[1].length;

export const shotsAt = ({ shots }: Battle, seat: Seat): readonly Shot[] => ofSeat(shots, 1 - seat);

export function afloat(battle: Battle, seat: Seat): number {
  return FLEET.length - shotsAt(battle, seat).filter(({ answer }) => answer === 'sunk').length;
}

export const seatThatWon = (battle: Battle): Seat | undefined => SEATS.find((seat) => afloat(battle, 1 - seat) === 0);

export function lastShot(battle: Battle): { readonly seat: Seat; readonly shot: Shot } | undefined {
  const seat = 1 - turnOf(battle);
  const shot = ofSeat(battle.shots, seat).at(-1);
  return shot && { seat, shot };
}

/** None, for a fleet that is hidden from the viewer. */
export function visibleShips({ revealed, own, viewer }: View, seat: Seat): readonly Ship[] {
  if (revealed) return ofSeat(revealed, seat);
  return own && viewer === seat ? own.ships : [];
}

export function untried(shots: readonly Shot[]): number[] {
  const tried = new Set(shots.map(({ at }) => at));
  return SQUARES.filter((square) => !tried.has(square));
}

/** The untried squares beside the hits made since the last sinking, those that extend a line first. */
export function followUps(shots: readonly Shot[]): number[] {
  const recent = shots.slice(shots.findLastIndex(({ answer }) => answer === 'sunk') + 1);
  const hits = recent.filter(({ answer }) => answer === 'hit').map(({ at }) => at);
  const touch = (a: number, b: number): boolean =>
    Math.abs(a - b) === SIDE || (rowOf(a) === rowOf(b) && Math.abs(columnOf(a) - columnOf(b)) === 1);
  const beside = untried(shots).filter((square) => hits.some((hit) => touch(hit, square)));
  const inLine = beside.filter((square) =>
    hits.some((hit) => touch(hit, square) && hits.some((next) => next === 2 * hit - square && touch(hit, next))),
  );
  return [...new Set([...inLine, ...beside])];
}

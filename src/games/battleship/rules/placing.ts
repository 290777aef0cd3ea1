import { accept, type Random, type Result, refuse } from '../../../sdk/index.js';
import { FLEET, missingLengths, positionsOf, randomFleet, type Ship, shipBetween } from './fleet.js';
import { Action, type Fleet, type Move, type Placement, type Refusal } from './types.js';

/** Every move is stored, so starting over cannot go on for ever. */
export const MAX_RESTARTS = 50;

export const isFull = ({ ships }: Fleet): boolean => ships.length === FLEET.length;

export const endsOf = (ship: Ship): [number, number] => [Math.min(...ship), Math.max(...ship)];

/** Each free position comes twice, since either end may be named first. */
function placements({ ships }: Fleet): Placement[] {
  const taken = new Set(ships.flat());
  return [...new Set(missingLengths(ships))].flatMap((length) => {
    const free = positionsOf(length).filter((ship) => !ship.some((square) => taken.has(square)));
    const ends = free.map(endsOf);
    return [
      ...ends.map(([from, to]): Placement => ({ action: Action.PLACE, from, to })),
      ...ends.map(([to, from]): Placement => ({ action: Action.PLACE, from, to })),
    ].sort((a, b) => a.from - b.from);
  });
}

export function placingMoves(fleet: Fleet): Move[] {
  const mayRestart = fleet.ships.length > 0 && fleet.restarts < MAX_RESTARTS;
  const moves: Move[] = isFull(fleet) ? [{ action: Action.READY }] : [];
  if (!isFull(fleet) || mayRestart) moves.push({ action: Action.RANDOM });
  if (mayRestart) moves.push({ action: Action.CLEAR });
  return [...moves, ...placements(fleet)];
}

function place(fleet: Fleet, { from, to }: Placement): Result<Fleet, Refusal> {
  if (isFull(fleet)) return refuse({ why: 'fleet-full' });
  const ship = shipBetween(from, to);
  if (!ship) return refuse({ why: 'not-straight', from, to });
  const { length } = ship;
  const missing = missingLengths(fleet.ships);
  if (!missing.includes(length)) {
    return refuse({ why: FLEET.includes(length) ? 'already-placed' : 'no-such-ship', length, missing });
  }
  for (const other of fleet.ships) {
    const at = other.find((square) => ship.includes(square));
    if (at !== undefined) return refuse({ why: 'overlap', at, length: other.length });
  }
  return accept({ ...fleet, ships: [...fleet.ships, ship] });
}

function restart(fleet: Fleet, ships: readonly Ship[]): Result<Fleet, Refusal> {
  if (fleet.restarts >= MAX_RESTARTS) return refuse({ why: 'too-many-restarts' });
  return accept({ ...fleet, ships, restarts: fleet.restarts + 1 });
}

export function arrange(
  fleet: Fleet,
  move: Exclude<Move, { action: Action.FIRE }>,
  random: Random,
): Result<Fleet, Refusal> {
  if (fleet.ready) return refuse({ why: 'fleet-fixed' });
  switch (move.action) {
    case Action.PLACE:
      return place(fleet, move);
    case Action.RANDOM:
      if (isFull(fleet)) return restart(fleet, randomFleet(random));
      return accept({ ...fleet, ships: randomFleet(random, fleet.ships) });
    case Action.CLEAR:
      return fleet.ships.length > 0 ? restart(fleet, []) : refuse({ why: 'nothing-placed' });
    case Action.READY:
      if (isFull(fleet)) return accept({ ...fleet, ready: true });
      return refuse({ why: 'fleet-incomplete', missing: missingLengths(fleet.ships) });
  }
}

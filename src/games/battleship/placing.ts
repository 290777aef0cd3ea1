import { accept, type Result, refuse } from '../../result.js';
import type { Random } from '../../sdk/random.js';
import { berths, FLEET, missingLengths, randomFleet, type Ship, shipBetween } from './fleet.js';
import { Action, type Harbour, type Move, type Placement, type Refusal } from './types.js';

/** Every move is stored, so starting over cannot go on for ever. */
export const MAX_RESTARTS = 50;

export const isFull = ({ ships }: Harbour): boolean => ships.length === FLEET.length;

export const endsOf = (ship: Ship): [number, number] => [Math.min(...ship), Math.max(...ship)];

/** Each free berth comes twice, since either end may be named first. */
function placements({ ships }: Harbour): Placement[] {
  const taken = new Set(ships.flat());
  return [...new Set(missingLengths(ships))].flatMap((length) => {
    const free = berths(length).filter((ship) => !ship.some((square) => taken.has(square)));
    const ends = free.map(endsOf);
    return [
      ...ends.map(([from, to]): Placement => ({ action: Action.PLACE, from, to })),
      ...ends.map(([to, from]): Placement => ({ action: Action.PLACE, from, to })),
    ].sort((a, b) => a.from - b.from);
  });
}

export function placingMoves(harbour: Harbour): Move[] {
  const mayRestart = harbour.ships.length > 0 && harbour.restarts < MAX_RESTARTS;
  const moves: Move[] = isFull(harbour) ? [{ action: Action.READY }] : [];
  if (!isFull(harbour) || mayRestart) moves.push({ action: Action.RANDOM });
  if (mayRestart) moves.push({ action: Action.CLEAR });
  return [...moves, ...placements(harbour)];
}

function place(harbour: Harbour, { from, to }: Placement): Result<Harbour, Refusal> {
  if (isFull(harbour)) return refuse({ why: 'fleet-full' });
  const ship = shipBetween(from, to);
  if (!ship) return refuse({ why: 'not-straight', from, to });
  const { length } = ship;
  const missing = missingLengths(harbour.ships);
  if (!missing.includes(length)) {
    return refuse({ why: FLEET.includes(length) ? 'already-placed' : 'no-such-ship', length, missing });
  }
  for (const other of harbour.ships) {
    const at = other.find((square) => ship.includes(square));
    if (at !== undefined) return refuse({ why: 'overlap', at, length: other.length });
  }
  return accept({ ...harbour, ships: [...harbour.ships, ship] });
}

function restart(harbour: Harbour, ships: readonly Ship[]): Result<Harbour, Refusal> {
  if (harbour.restarts >= MAX_RESTARTS) return refuse({ why: 'too-many-restarts' });
  return accept({ ...harbour, ships, restarts: harbour.restarts + 1 });
}

export function arrange(
  harbour: Harbour,
  move: Exclude<Move, { action: Action.FIRE }>,
  random: Random,
): Result<Harbour, Refusal> {
  if (harbour.ready) return refuse({ why: 'fleet-fixed' });
  switch (move.action) {
    case Action.PLACE:
      return place(harbour, move);
    case Action.RANDOM:
      if (isFull(harbour)) return restart(harbour, randomFleet(random));
      return accept({ ...harbour, ships: randomFleet(random, harbour.ships) });
    case Action.CLEAR:
      return harbour.ships.length > 0 ? restart(harbour, []) : refuse({ why: 'nothing-placed' });
    case Action.READY:
      if (isFull(harbour)) return accept({ ...harbour, ready: true });
      return refuse({ why: 'fleet-incomplete', missing: missingLengths(harbour.ships) });
  }
}

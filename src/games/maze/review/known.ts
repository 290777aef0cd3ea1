import { distancesFrom } from '../rules/routes.js';
import { beyond, findAt, roomAt } from '../rules/spots.js';
import type { SeenRoom, Spot, View } from '../rules/types.js';
import { doorsThatAre } from '../rules/view.js';

export function spotsBehind(room: SeenRoom): Spot[] {
  return doorsThatAre(room, 'open', 'oneWay').map((direction) => beyond(room, direction));
}

/** The steps to each room that can be reached through visited rooms alone, nearest first. */
export function knownDistances({ rooms }: View, from: Spot): Map<SeenRoom, number> {
  return distancesFrom(roomAt(rooms, from), (room) => spotsBehind(room).flatMap((spot) => findAt(rooms, spot) ?? []));
}

/** A shortest way between two rooms of the path, the earlier first, through visited rooms alone. */
export function knownWay(view: View, from: Spot, to: Spot): Spot[] {
  const distances = knownDistances(view, from);
  const way = [roomAt(view.rooms, to)];
  for (const [room, steps] of [...distances].reverse()) {
    const [next = room] = way;
    if (steps + 1 === distances.get(next) && findAt(spotsBehind(room), next)) way.unshift(room);
  }
  return way.map(({ x, y }) => ({ x, y }));
}

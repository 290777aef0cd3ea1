import { DIRECTIONS, type Direction, type Room } from './types.js';

export function directionsOf(initials: string): Direction[] {
  return [...initials].flatMap((initial) => DIRECTIONS.filter((direction) => direction.startsWith(initial)));
}

/** For a maze that is written out: `initials` are those of the room's open doors. */
export function room(x: number, y: number, initials: string, monster = false): Room {
  return { x, y, open: directionsOf(initials), monster };
}

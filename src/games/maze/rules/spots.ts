import type { Bearing, Direction, Spot } from './types.js';

export const ENTRANCE: Spot = { x: 0, y: 0 };

export const OFFSETS: Readonly<Record<Bearing, Spot>> = {
  north: { x: 0, y: -1 },
  south: { x: 0, y: 1 },
  east: { x: 1, y: 0 },
  west: { x: -1, y: 0 },
  'north-east': { x: 1, y: -1 },
  'north-west': { x: -1, y: -1 },
  'south-east': { x: 1, y: 1 },
  'south-west': { x: -1, y: 1 },
};

export const OPPOSITE: Readonly<Record<Direction, Direction>> = {
  north: 'south',
  south: 'north',
  east: 'west',
  west: 'east',
};

export function beyond({ x, y }: Spot, direction: Direction): Spot {
  return { x: x + OFFSETS[direction].x, y: y + OFFSETS[direction].y };
}

export function isSame(one: Spot, other: Spot): boolean {
  return one.x === other.x && one.y === other.y;
}

export function findAt<Place extends Spot>(places: readonly Place[], spot: Spot): Place | undefined {
  return places.find((place) => isSame(place, spot));
}

/** For a spot that is known to be there. */
export function roomAt<Place extends Spot>(places: readonly Place[], spot: Spot): Place {
  const place = findAt(places, spot);
  if (!place) throw new Error('The maze has no room there');
  return place;
}

export function endOf(path: readonly Spot[]): Spot {
  return path.at(-1) ?? ENTRANCE;
}

export function stepsIn(path: readonly Spot[]): number {
  return path.length - 1;
}

export function bearingOf(from: Spot, to: Spot): Bearing | undefined {
  const down = to.y < from.y ? 'north' : 'south';
  const across = to.x < from.x ? 'west' : 'east';
  if (from.x === to.x) return from.y === to.y ? undefined : down;
  return from.y === to.y ? across : `${down}-${across}`;
}

export function isTowards(direction: Direction, bearing: Bearing | undefined): boolean {
  return bearing?.includes(direction) ?? false;
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly columns: number;
  readonly rows: number;
}

export function boundsOf(spots: readonly Spot[]): Bounds {
  const xs = spots.map(({ x }) => x);
  const ys = spots.map(({ y }) => y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, columns: Math.max(...xs) - left + 1, rows: Math.max(...ys) - top + 1 };
}

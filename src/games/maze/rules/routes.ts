import { beyond, ENTRANCE, isSame, roomAt } from './spots.js';
import { type Maze, MONSTER_STRENGTH, type Room, type Spot } from './types.js';

/** Everything that can be reached, nearest first, with the number of steps to it. */
export function distancesFrom<Place>(start: Place, next: (place: Place) => readonly Place[]): Map<Place, number> {
  const distances = new Map([[start, 0]]);
  for (const [place, steps] of distances) {
    for (const other of next(place)) if (!distances.has(other)) distances.set(other, steps + 1);
  }
  return distances;
}

export function roomsBehind({ rooms }: Maze, room: Room): Room[] {
  return room.open.map((direction) => roomAt(rooms, beyond(room, direction)));
}

export function isTrap(maze: Maze, room: Room): boolean {
  return !distancesFrom(room, (each) => roomsBehind(maze, each)).has(roomAt(maze.rooms, maze.exit));
}

/** The shortest way out that a hero of these hit points survives, and among those the one with the fewest fights. */
export function bestPath(maze: Maze, hp: number): Spot[] {
  const fatal = Math.ceil(hp / MONSTER_STRENGTH);
  const start = roomAt(maze.rooms, ENTRANCE);
  const fewestFights = new Map([[start, 0]]);
  let walks = [{ room: start, fights: 0, path: [ENTRANCE] }];
  while (walks.length > 0) {
    const out = walks.findLast(({ room }) => isSame(room, maze.exit));
    if (out) return out.path;
    walks = walks.flatMap((walk) =>
      roomsBehind(maze, walk.room).flatMap((room) => {
        const fights = walk.fights + Number(room.monster);
        if (fights >= (fewestFights.get(room) ?? fatal)) return [];
        fewestFights.set(room, fights);
        return { room, fights, path: [...walk.path, { x: room.x, y: room.y }] };
      }),
    );
  }
  throw new Error('The maze has no way out');
}

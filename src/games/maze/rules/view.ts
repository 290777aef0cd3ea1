import type { Viewer } from '../../../sdk/index.js';
import { bestPath, isTrap, roomsBehind } from './routes.js';
import { bearingOf, beyond, endOf, findAt, isSame, OPPOSITE, roomAt } from './spots.js';
import type { Direction, Door, Maze, Room, SeenRoom, State, View } from './types.js';
import { DIRECTIONS } from './types.js';

export function doorOf({ rooms }: Maze, room: Room, direction: Direction): Door {
  if (!room.open.includes(direction)) return 'locked';
  return roomAt(rooms, beyond(room, direction)).open.includes(OPPOSITE[direction]) ? 'open' : 'oneWay';
}

/** After a fight next door the hero must listen again: only then is it known whether another monster is left. */
function growls({ maze, path }: State, room: Room): boolean {
  const listened = path.findLastIndex((spot) => isSame(spot, room));
  if (listened < 0) return false;
  const fights = roomsBehind(maze, room)
    .filter(({ monster }) => monster)
    .map((monster) => path.findIndex((spot) => isSame(spot, monster)));
  return fights.includes(-1) && fights.every((step) => step < listened);
}

function see(state: State, room: Room, trap: boolean): SeenRoom {
  const { maze, path } = state;
  const visited = findAt(path, room) !== undefined;
  const door = (direction: Direction): Door => doorOf(maze, room, direction);
  let holds: SeenRoom['holds'] = trap ? 'trap' : 'nothing';
  if (room.monster) holds = visited ? 'slain' : 'monster';
  if (isSame(room, maze.exit)) holds = 'exit';
  const doors = { north: door('north'), south: door('south'), east: door('east'), west: door('west') };
  return { x: room.x, y: room.y, doors, holds, visited, growl: growls(state, room) };
}

export function view(state: State, viewer: Viewer): View {
  const { options, maze, hp, path, last, ending } = state;
  const hint = bearingOf(endOf(path), maze.exit);
  // In the order of the walk, since the maze's own order could tell of the rooms between.
  const visited = [...new Set(path.map((spot) => roomAt(maze.rooms, spot)))];
  const rooms = visited.map((room) => see(state, room, ending === 'trapped' && isSame(room, endOf(path))));
  return { viewer, options, hp, path, rooms, ...(hint && { hint }), ...(last && { last }), ...(ending && { ending }) };
}

export function finalView(state: State, viewer: Viewer): View {
  const { maze, options } = state;
  if (options.daily) return view(state, viewer);
  const rooms = maze.rooms.map((room) => see(state, room, isTrap(maze, room)));
  return { ...view(state, viewer), rooms, best: bestPath(maze, options.hp) };
}

export function heroRoom({ rooms, path }: View): SeenRoom {
  return roomAt(rooms, endOf(path));
}

export function doorsThatAre({ doors }: SeenRoom, ...kinds: Door[]): Direction[] {
  return DIRECTIONS.filter((direction) => kinds.includes(doors[direction]));
}

export function isExplored({ rooms }: View, room: SeenRoom, direction: Direction): boolean {
  return findAt(rooms, beyond(room, direction)) !== undefined;
}

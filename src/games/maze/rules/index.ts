import { accept, type Result, type Rules, refuse } from '../../../sdk/index.js';
import { generate } from './generate.js';
import { isTrap } from './routes.js';
import { beyond, ENTRANCE, endOf, findAt, isSame, isTowards, roomAt, stepsIn } from './spots.js';
import type { Direction, Ending, Maze, MazeTypes, Move, Refusal, Room, State, View } from './types.js';
import { Action, DIRECTIONS, MAX_STEPS, MONSTER_STRENGTH } from './types.js';
import { doorOf, doorsThatAre, finalView, heroRoom, isExplored, view } from './view.js';

export function go(direction: Direction): Move {
  return { action: Action.GO, direction };
}

function endingIn(maze: Maze, room: Room, hp: number, steps: number): Ending | undefined {
  if (hp === 0) return 'slain';
  if (isSame(room, maze.exit)) return 'escaped';
  if (isTrap(maze, room)) return 'trapped';
  return steps >= MAX_STEPS ? 'exhausted' : undefined;
}

export function play(state: State, { direction }: Move): Result<State, Refusal> {
  const { maze, path } = state;
  if (state.ending) return refuse({ why: 'over' });
  const here = roomAt(maze.rooms, endOf(path));
  const door = doorOf(maze, here, direction);
  if (door === 'locked') return refuse({ why: 'locked', direction, open: here.open });

  const spot = beyond(here, direction);
  const room = roomAt(maze.rooms, spot);
  const fought = room.monster && !findAt(path, spot);
  const hp = fought ? Math.max(0, state.hp - MONSTER_STRENGTH) : state.hp;
  const ending = endingIn(maze, room, hp, stepsIn(path) + 1);
  const last = { direction, fought, lockedBehind: door === 'oneWay' };
  return accept({ ...state, hp, path: [...path, spot], last, ...(ending && { ending }) });
}

/** Doors that let the hero come back are first, then those to new rooms, then those that follow the compass. */
function legalMoves(seen: View): Move[] {
  if (seen.viewer === 'spectator' || seen.ending) return [];
  const room = heroRoom(seen);
  const merit = (direction: Direction): number =>
    4 * Number(room.doors[direction] === 'open') +
    2 * Number(!isExplored(seen, room, direction)) +
    Number(isTowards(direction, seen.hint));
  return doorsThatAre(room, 'open', 'oneWay')
    .sort((one, other) => merit(other) - merit(one))
    .map(go);
}

export const rules: Rules<MazeTypes> = {
  version: 1,
  seats: 1,
  open: true,
  setup: (options, random) => ({ options, maze: generate(options.size, random), hp: options.hp, path: [ENTRANCE] }),
  waitingOn: ({ ending }) => (ending ? [] : [0]),
  legalMoves,
  play: (state, _seat, move) => play(state, move),
  view,
  finalView,
  outcome: ({ ending }) => ending && { ranks: [ending === 'escaped' ? 1 : 2] },
  delivery: () => 'edit',
  makeMove: ({ direction }) => direction,
  parseMove: (text) => DIRECTIONS.filter((direction) => direction === text).map(go)[0],
};

import assert from 'node:assert/strict';
import { go } from '../../src/games/maze/rules/index.js';
import { DIRECTIONS, MAX_STEPS, type MazeTypes } from '../../src/games/maze/rules/types.js';
import type { Kit } from '../../src/sdk/kit.js';

export const kit: Kit<MazeTypes['Options'], MazeTypes['State'], MazeTypes['Move']> = {
  options: {
    'small, with a frail hero': { size: 'small', hp: 1, daily: false },
    'large, with a mighty hero': { size: 'large', hp: 1000, daily: false },
    daily: { size: 'medium', hp: 100, daily: true },
  },
  maxMoves: MAX_STEPS,
  allMoves: DIRECTIONS.map(go),
  /** Rooms out of earshot get other doors and monsters, and a far wing is added to the outline. */
  permuteHidden(state, _viewer, random) {
    const isNear = (room) => state.path.some(({ x, y }) => Math.abs(room.x - x) + Math.abs(room.y - y) <= 1);
    const redrawn = (room) => ({ ...room, open: room.open.filter(() => random.below(2)), monster: !random.below(2) });
    const rooms = state.maze.rooms.map((room) => (isNear(room) ? room : redrawn(room)));
    const wing = { x: 20 + random.below(9), y: -20, open: [], monster: true };
    return { ...state, maze: { ...state.maze, rooms: random.shuffled([...rooms, wing]) } };
  },
  conserved({ maze, options, path, hp }, first) {
    assert.deepEqual(maze, first.maze);
    const slain = maze.rooms.filter((room) => room.monster && path.some(({ x, y }) => room.x === x && room.y === y));
    assert.equal(hp, Math.max(0, options.hp - 40 * slain.length));
  },
};

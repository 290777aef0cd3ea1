import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rules } from '../../src/games/maze/rules/index.js';
import { SIZES } from '../../src/games/maze/rules/types.js';
import { Random } from '../../src/sdk/random.js';

// The checks share no code with the generator: they read the rooms and search for themselves.
const STEP = { north: [0, -1], south: [0, 1], east: [1, 0], west: [-1, 0] };
const ROOMS = { small: 23, medium: 36, large: 61 };

export const setup = (size, seed, hp = 100) => rules.setup({ size, hp, daily: false }, new Random(`${seed}`));

function survey({ rooms, exit: exitSpot }) {
  const at = (x, y) => rooms.find((room) => room.x === x && room.y === y);
  const past = (room, door) => at(room.x + STEP[door][0], room.y + STEP[door][1]);
  const exit = at(exitSpot.x, exitSpot.y);
  const behind = (room) => room.open.map((door) => past(room, door));
  const bothWays = (room) => behind(room).filter((other) => behind(other).includes(room));
  const flood = (start, next) => {
    const steps = new Map([[start, 0]]);
    for (const [room, count] of steps) for (const to of next(room)) steps.set(to, steps.get(to) ?? count + 1);
    return steps;
  };
  const traps = rooms.filter((room) => !flood(room, behind).has(exit));
  return { rooms, entrance: at(0, 0), exit, past, behind, bothWays, flood, traps };
}

/** The fewest steps out, by trying every number of fights that the hero survives. */
function fewestSteps({ entrance, exit, behind }, hp) {
  let walkers = new Map([[entrance, hp]]);
  let steps = 0;
  for (; !walkers.has(exit); steps++) {
    const next = new Map();
    for (const [room, left] of walkers) {
      for (const to of behind(room)) {
        const after = left - 40 * to.monster;
        if (after > (next.get(to) ?? 0)) next.set(to, after);
      }
    }
    walkers = next;
  }
  return steps;
}

/** Tries `runs` mazes of each size, and a tenth as many for the best path. */
export function testMazes(runs) {
  describe.each(SIZES)('a %s maze', (size) => {
    const forEvery = (check, numRuns) => fc.assert(fc.property(fc.nat(), check), { seed: 7, numRuns });

    test('keeps every promise of the rules', () => {
      forEvery((seed) => {
        const { rooms, entrance, exit, past, behind, bothWays, flood, traps } = survey(setup(size, seed).maze);
        expect(new Set(rooms.map(({ x, y }) => `${x},${y}`)).size).toBe(ROOMS[size]);
        expect(rooms.flatMap(behind), 'doors on the edge are locked').not.toContain(undefined);
        expect(flood(entrance, behind).size, 'every room can be reached').toBe(rooms.length);
        expect([entrance.monster, exit.monster, entrance === exit]).toEqual([false, false, false]);

        const quiet = (room) => !room.monster && !behind(room).some(({ monster }) => monster);
        const quietWay = flood(entrance, (room) => (quiet(room) ? bothWays(room).filter(quiet) : []));
        expect(quietWay.has(exit), 'a way out has no monster, growl or door that locks behind').toBe(true);

        const playable = flood(entrance, (room) => (room === exit || traps.includes(room) ? [] : behind(room)));
        expect(traps.filter((room) => playable.has(room)).length, 'a trap can be entered').toBeGreaterThan(0);
        const thereAndBack = flood(entrance, (room) =>
          bothWays(room).filter((to) => to !== exit && !traps.includes(to)),
        );
        const monsters = [...thereAndBack.keys()].filter(({ monster }) => monster);
        expect(40 * monsters.length, 'one walk can meet enough monsters to die').toBeGreaterThanOrEqual(100);

        const toExit = flood(exit, bothWays);
        const oneWays = rooms.flatMap((room) => room.open.map((door) => [room, past(room, door)]));
        const shortcuts = oneWays.filter(([from, to]) => !behind(to).includes(from) && !traps.includes(to));
        const crow = (room) => Math.abs(room.x - exit.x) + Math.abs(room.y - exit.y);
        expect(shortcuts.length).toBeGreaterThan(0);
        for (const [from, to] of shortcuts) {
          expect(toExit.get(to) + 1, 'a shortcut saves steps').toBeLessThan(toExit.get(from));
          expect(crow(to), 'a shortcut follows the compass').toBeLessThan(crow(from));
        }
      }, runs);
    });

    test('shows as best a shortest way that the hero survives', () => {
      forEvery((seed) => {
        const state = setup(size, seed);
        for (const hp of [1, 40, 41, 100, 1000]) {
          const { best } = rules.finalView({ ...state, options: { ...state.options, hp } }, 0);
          const map = survey(state.maze);
          const rooms = best.map(({ x, y }) => map.rooms.find((room) => room.x === x && room.y === y));
          expect([rooms[0], rooms.at(-1), rooms.length - 1]).toEqual([map.entrance, map.exit, fewestSteps(map, hp)]);
          expect(rooms.slice(1).every((room, step) => map.behind(rooms[step]).includes(room))).toBe(true);
          expect(40 * rooms.filter(({ monster }) => monster).length).toBeLessThan(hp);
        }
      }, runs / 10);
    });
  });
}

import { go, rules } from '../../src/games/maze/rules/index.js';
import { DIRECTIONS } from '../../src/games/maze/rules/types.js';
import { unwrap } from '../../src/result.js';

const named = (initials) => [...initials].map((initial) => DIRECTIONS.find((each) => each.startsWith(initial)));
const room = (x, y, doors, monster = false) => ({ x, y, open: named(doors), monster });

/*
 *     [ ]-[ ]-[ ]-[*]
 *      |       ^
 * [E]-[ ]-[M]-[ ]
 *  v   |
 * [#] [M]-[M]
 *  |
 * [#]
 */
const maze = {
  exit: { x: 4, y: -1 },
  rooms: [
    ...[room(1, -1, 'se'), room(2, -1, 'ew'), room(3, -1, 'ew'), room(4, -1, 'w')],
    ...[room(0, 0, 'se'), room(1, 0, 'nsew'), room(2, 0, 'ew', true), room(3, 0, 'nw')],
    ...[room(0, 1, 's'), room(1, 1, 'ne', true), room(2, 1, 'w', true), room(0, 2, 'n')],
  ],
};

/** The example after the moves with these initials. */
export function after(initials, { hp = 100, daily = false } = {}) {
  const first = { options: { size: 'small', hp, daily }, maze, hp, path: [{ x: 0, y: 0 }] };
  return named(initials).reduce((state, direction) => unwrap(rules.play(state, 0, go(direction))), first);
}

/** The view and scene that the host would show. */
export function shown(state, language = 'en') {
  const outcome = rules.outcome(state);
  return [outcome ? rules.finalView(state, 0) : rules.view(state, 0), { language, names: ['Ann'], outcome }];
}

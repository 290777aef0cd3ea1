import type { Lesson } from '../../sdk/index.js';
import { go, play } from './rules/index.js';
import { directionsOf, room } from './rules/sketch.js';
import { ENTRANCE } from './rules/spots.js';
import { type Direction, type Maze, type MazeTypes, MONSTER_STRENGTH, type State, USUAL_HP } from './rules/types.js';
import { text } from './text.js';

/*
 *                 [*]
 *                  |
 *     [ ]-[ ]-[ ]-[ ]-[ ]
 *      |       v   |
 * [E]-[ ]     [#] [ ]
 *  |   |           |
 * [ ] [ ]-[M]-[ ]-[ ]
 *      |
 *     [ ]
 */
const MAZE: Maze = {
  exit: { x: 4, y: -2 },
  rooms: [
    room(4, -2, 's'),
    ...[room(1, -1, 'se'), room(2, -1, 'we'), room(3, -1, 'wse'), room(4, -1, 'wnse'), room(5, -1, 'w')],
    ...[room(0, 0, 'se'), room(1, 0, 'wns'), room(3, 0, ''), room(4, 0, 'ns')],
    ...[room(0, 1, 'n'), room(1, 1, 'nse'), room(2, 1, 'we', true), room(3, 1, 'we'), room(4, 1, 'wn')],
    room(1, 2, 'n'),
  ],
};

/** After the steps with these initials. A hero who is `frail` cannot survive a fight. */
function after(initials: string, frail = false): State {
  const hp = frail ? MONSTER_STRENGTH : USUAL_HP;
  const start: State = { options: { size: 'small', hp, daily: false }, maze: MAZE, hp, path: [ENTRANCE] };
  return directionsOf(initials).reduce((state, direction) => {
    const next = play(state, go(direction));
    if (!next.ok) throw new Error(`A lesson’s step is refused: ${next.refusal.why}`);
    return next.value;
  }, start);
}

function lesson(id: string, state: State, answers: readonly Direction[]): Lesson<MazeTypes> {
  return {
    state,
    answers,
    task: text.all(`lesson-${id}-task`),
    done: text.all(`lesson-${id}-done`, { cost: MONSTER_STRENGTH }),
    retry: text.all(`lesson-${id}-retry`),
  };
}

export const lessons: readonly Lesson<MazeTypes>[] = [
  lesson('compass', after(''), ['east']),
  lesson('growl', after('es', true), ['north']),
  lesson('trap', after('esnnee'), ['east']),
  lesson('exit', after('esnneee'), ['north']),
];

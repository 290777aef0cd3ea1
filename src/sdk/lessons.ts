import { unwrap } from '../result.js';
import type { GameTypes, Lesson, Outcome, Rules, Seat } from './contract.js';
import { nextState } from './replay.js';

/** A lesson's position as its learner sees it. */
export interface LessonView<T extends GameTypes> {
  readonly seat: Seat;
  readonly view: T['View'];
  readonly outcome?: Outcome | undefined;
}

export function lessonStart<T extends GameTypes>(rules: Rules<T>, { state }: Lesson<T>): LessonView<T> {
  const [seat = 0] = rules.waitingOn(state);
  return { seat, view: rules.view(state, seat) };
}

/** The position after a legal move. Chance is the same for every learner. */
export function lessonEnd<T extends GameTypes>(rules: Rules<T>, lesson: Lesson<T>, move: T['Move']): LessonView<T> {
  const { seat } = lessonStart(rules, lesson);
  const state = unwrap(nextState(rules, { seed: 'lesson', played: 0, state: lesson.state }, seat, move));
  const outcome = rules.outcome(state);
  return { seat, view: outcome && rules.finalView ? rules.finalView(state, seat) : rules.view(state, seat), outcome };
}

/** The legal move with this short form, if there is one. */
export function legalMove<T extends GameTypes>(rules: Rules<T>, view: T['View'], text?: string): T['Move'] | undefined {
  return rules.legalMoves(view).find((move) => rules.makeMove(move) === text);
}

import { rules } from './rules.js';
import { text } from './words.js';

function after(moves) {
  return [...moves].reduce((state, move) => rules.play(state, state.turn, move).value, rules.setup());
}

function lesson(id, moves, answers) {
  const [task, done, retry] = [id, `${id}.done`, `${id}.retry`].map((each) => text.all(each));
  return { state: after(moves), task, answers, done, retry };
}

export const lessons = [lesson('lesson-win', '334452', ['6']), lesson('lesson-block', '454535', ['5'])];

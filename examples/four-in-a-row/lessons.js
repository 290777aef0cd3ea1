import { rules } from './rules.js';
import { text } from './words.js';

function after(moves) {
  return [...moves].reduce((state, move) => rules.play(state, state.turn, move).value, rules.setup());
}

function lesson(id, moves, answers) {
  const [task, done, retry] = ['task', 'done', 'retry'].map((part) => text.all(`lesson-${id}.${part}`));
  return { state: after(moves), task, answers, done, retry };
}

export const lessons = [lesson('win', '334452', ['6']), lesson('block', '454535', ['5'])];

import type { Game } from '../../sdk/index.js';
import { pictures } from './pictures/index.js';
import { rules } from './rules/index.js';
import { stepsIn } from './rules/spots.js';
import { type MazeTypes, USUAL_HP } from './rules/types.js';
import { text } from './text.js';
import { words } from './words.js';

export const maze: Game<MazeTypes> = {
  id: 'maze',
  rules,
  words,
  pictures,
  daily: {
    options: { size: 'medium', hp: USUAL_HP, daily: true },
    score: ({ path }) => stepsIn(path),
    scoreText: (steps, language) => text(language, 'steps', { count: steps }),
  },
};

import type { Game } from '../../sdk/index.js';
import { lessons } from './lessons.js';
import { pictures } from './pictures/index.js';
import { review } from './review/index.js';
import { rules } from './rules/index.js';
import { stepsIn } from './rules/spots.js';
import { type MazeTypes, SIZES, USUAL_HP } from './rules/types.js';
import { text } from './text.js';
import { words } from './words.js';

export const maze: Game<MazeTypes> = {
  id: 'maze',
  rules,
  words,
  pictures,
  review,
  lessons,
  variants: SIZES.map((size) => ({
    id: size,
    name: text.all(`size-${size}`),
    options: { size, hp: USUAL_HP, daily: false },
  })),
  daily: {
    options: { size: 'medium', hp: USUAL_HP, daily: true },
    score: ({ path }) => stepsIn(path),
    scoreText: (steps, language) => text(language, 'steps', { count: steps }),
  },
};

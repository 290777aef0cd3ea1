import type { Game } from '../../sdk/index.js';
import { computer } from './computer/index.js';
import { lessons } from './lessons.js';
import { pictures } from './pictures/index.js';
import { review } from './review/index.js';
import { rules } from './rules/index.js';
import type { PointsTypes } from './rules/types.js';
import { text } from './text.js';
import { words } from './words.js';

export const points: Game<PointsTypes> = {
  id: 'points',
  rules,
  words,
  pictures,
  computer,
  review,
  lessons,
  variants: [{ id: 'classic', name: text.all('variant-classic'), options: {} }],
};

import type { Game, Variant } from '../../sdk/index.js';
import { computer } from './computer/index.js';
import { lessons } from './lessons.js';
import { pictures } from './pictures/index.js';
import { review } from './review.js';
import { rules } from './rules/index.js';
import type { BloxTypes } from './rules/types.js';
import { text } from './text.js';
import { words } from './words.js';

const variants = ['one-phase', 'two-phases', 'three-phases'].map((id, index): Variant<BloxTypes> => {
  const phases = index + 1;
  return { id, name: text.all('variant', { phases }), options: { phases } };
});

export const blox: Game<BloxTypes> = { id: 'blox', rules, words, pictures, computer, review, lessons, variants };

import type { Game } from '../../sdk/index.js';
import { computer } from './computer/index.js';
import { lessons } from './lessons.js';
import { pictures } from './pictures/index.js';
import { review } from './review/index.js';
import { rules } from './rules/index.js';
import type { BattleshipTypes } from './rules/types.js';
import { text } from './text.js';
import { words } from './words.js';

export const battleship: Game<BattleshipTypes> = {
  id: 'battleship',
  rules,
  words,
  pictures,
  computer,
  review,
  lessons,
  variants: [
    { id: 'classic', name: text.all('variant-classic'), options: { nameSunk: false } },
    { id: 'name-sunk', name: text.all('terms-named'), options: { nameSunk: true } },
  ],
};

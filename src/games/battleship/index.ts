import type { Game } from '../../sdk/index.js';
import { computer } from './computer/index.js';
import { pictures } from './pictures/index.js';
import { rules } from './rules/index.js';
import type { BattleshipTypes } from './rules/types.js';
import { words } from './words.js';

export const battleship: Game<BattleshipTypes> = { id: 'battleship', rules, words, pictures, computer };

import type { Game } from '../../sdk/contract.js';
import { computer } from './computer.js';
import { pictures } from './picture/index.js';
import { rules } from './rules.js';
import type { BattleshipTypes } from './types.js';
import { words } from './words.js';

export const battleship: Game<BattleshipTypes> = { id: 'battleship', rules, words, pictures, computer };

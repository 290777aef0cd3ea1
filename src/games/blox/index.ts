import type { Game } from '../../sdk/index.js';
import { computer } from './computer/index.js';
import { pictures } from './pictures/index.js';
import { rules } from './rules/index.js';
import type { BloxTypes } from './rules/types.js';
import { words } from './words.js';

export const blox: Game<BloxTypes> = { id: 'blox', rules, words, pictures, computer };

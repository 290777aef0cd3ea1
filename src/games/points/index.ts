import type { Game } from '../../sdk/contract.js';
import { computer } from './computer/index.js';
import { pictures } from './picture/index.js';
import { rules } from './rules.js';
import type { PointsTypes } from './types.js';
import { words } from './words.js';

export const points: Game<PointsTypes> = { id: 'points', rules, words, pictures, computer };

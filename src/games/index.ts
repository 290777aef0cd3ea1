import { beans } from '../beans/engine/index.js';
import type { Game } from '../sdk/index.js';
import { battleship } from './battleship/index.js';
import { blox } from './blox/index.js';
import { maze } from './maze/index.js';
import { points } from './points/index.js';

export const GAMES: readonly Game[] = [blox, points, battleship, maze];

/** All that has rules to explain and a leaderboard. */
export const TOPICS = [...GAMES, beans];

import { battleship } from './battleship/index.js';
import { beans } from './beans/index.js';
import { blox } from './blox/index.js';
import type { Game } from './game.js';
import { maze } from './maze/index.js';
import { points } from './points/index.js';

export const GAMES: readonly Game[] = [blox, points, battleship, maze];

/** All that has rules to explain and a leaderboard. */
export const TOPICS = [...GAMES, beans];

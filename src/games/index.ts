import { blox } from './blox/index.js';
import type { Game } from './game.js';

export const GAMES: readonly Game[] = [blox];

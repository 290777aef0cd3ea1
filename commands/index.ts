import type { Command } from '../src/discord/interactions/command.js';
import { GAMES } from '../src/games/index.js';
import beans from './beans.js';
import board from './board.js';
import game from './game.js';
import games from './games.js';
import hand from './hand.js';
import help from './help.js';
import leaderboard from './leaderboard.js';
import privacy from './privacy.js';
import settings from './settings.js';

// Each listed game has a command file of its own name; a missing one stops the start.
const gameCommands = await Promise.all(
  GAMES.map(async ({ id }) => ((await import(/* @vite-ignore */ `./${id}.js`)) as { default: Command }).default),
);

export const COMMANDS: readonly Command[] = [
  ...gameCommands,
  beans,
  hand,
  board,
  game,
  games,
  leaderboard,
  settings,
  privacy,
  help,
];

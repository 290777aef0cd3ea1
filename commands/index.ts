import type { Command } from '../src/discord/interactions/command.js';
import { gameCommand } from '../src/discord/interactions/game-commands/index.js';
import { GAMES, TOPICS } from '../src/games/index.js';
import type { Game } from '../src/sdk/contract.js';
import beans from './beans.js';
import board from './board.js';
import game from './game.js';
import games from './games.js';
import hand from './hand.js';
import { helpCommand } from './help.js';
import { historyCommand } from './history.js';
import { leaderboardCommand } from './leaderboard.js';
import { learnCommand } from './learn.js';
import lobby from './lobby.js';
import privacy from './privacy.js';
import { profileCommand } from './profile.js';
import settings from './settings.js';
import { tournamentCommand } from './tournament.js';

// Each shipped game has a command file of its own name; a missing one stops the start.
const shipped = await Promise.all(
  GAMES.map(async ({ id }) => ((await import(/* @vite-ignore */ `./${id}.js`)) as { default: Command }).default),
);

/** Every command of a bot that hosts these games beside the shipped ones. */
export function commandsWith(loaded: readonly Game[]): readonly Command[] {
  const topics = [...TOPICS, ...loaded];
  return [
    ...shipped,
    ...loaded.map(gameCommand),
    beans,
    hand,
    board,
    game,
    games,
    historyCommand([...GAMES, ...loaded]),
    lobby,
    tournamentCommand([...GAMES, ...loaded]),
    leaderboardCommand(topics),
    profileCommand(topics),
    settings,
    privacy,
    helpCommand(topics),
    learnCommand(topics),
  ];
}

export const COMMANDS = commandsWith([]);

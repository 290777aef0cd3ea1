import { accept } from '../../../result.js';
import type { Game, GameCommands, GameTypes } from '../../../sdk/contract.js';
import { aboutGame } from '../../../sdk/define.js';
import type { Command, CommandRequest, Runnable } from '../command.js';
import { propose } from '../propose.js';
import { challengeCommand } from './challenge.js';
import { moveCommand, typedOptions } from './move.js';
import { dailyCommand } from './solo.js';

/** `/ID`, for a game that describes its commands itself, as all that come from `defineGame` do. */
export function gameCommand(game: Game): Command {
  const { id, rules, words, commands, daily } = game;
  if (!commands) throw new Error(`${id} has no commands: make it with defineGame`);
  const moves = Object.entries(commands.moves).map(([name, spec]) => [name, moveCommand(game, spec)]);
  return {
    name: id,
    description: commands.description,
    subcommands: {
      ...(rules.seats === 1 && { start: start(game, commands) }),
      ...((rules.maxSeats ?? rules.seats) > 1 && { challenge: challenge(game, commands) }),
      ...Object.fromEntries(moves),
      ...(daily && { daily: dailyCommand(game, aboutGame('about-daily', words)) }),
    },
  };
}

function challenge(game: Game, { options, readOptions }: GameCommands<GameTypes>): Runnable {
  return challengeCommand(game, {
    description: aboutGame('about-challenge', game.words),
    options,
    async read({ interaction, language }) {
      const read = readOptions(typedOptions(options, interaction.options), language);
      return read.ok ? accept({ options: read.value }) : read;
    },
  });
}

function start(game: Game, { options, readOptions }: GameCommands<GameTypes>): Runnable {
  return {
    description: aboutGame('about-start', game.words),
    options,
    run(request: CommandRequest): Promise<void> {
      const read = readOptions(typedOptions(options, request.interaction.options), request.language);
      if (!read.ok) return request.reply.privately({ content: read.refusal });
      return propose(request, { game: game.id, options: read.value, imported: false, challenger: request.player });
    },
  };
}

import type { Command, Runnable } from '../src/discord/interactions/command.js';
import { challengeCommand } from '../src/discord/interactions/game-commands/challenge.js';
import { moveCommand } from '../src/discord/interactions/game-commands/move.js';
import { battleship } from '../src/games/battleship/index.js';
import { Action } from '../src/games/battleship/rules/types.js';
import { text } from '../src/games/battleship/text.js';
import { readMove, typedForm } from '../src/games/battleship/typed.js';
import { accept } from '../src/result.js';

function actionCommand(action: Action, squares: string[] = []): Runnable {
  return moveCommand(battleship, {
    description: text.all(`command-${action}`),
    options: squares.map((name) => ({
      name,
      type: 'string',
      description: text.all(`option-${name}`),
      required: true,
      autocomplete: true,
    })),
    secret: action !== Action.FIRE,
    read: (_, typed) => readMove(action, typed),
    typedForm: (move) => (move.action === action ? typedForm(move) : undefined),
  });
}

export default {
  name: battleship.id,
  description: text.all('description'),
  subcommands: {
    challenge: challengeCommand(battleship, {
      description: text.all('command-challenge'),
      options: [{ name: 'name-sunk', type: 'boolean', description: text.all('option-name-sunk') }],
      read: async ({ interaction }) =>
        accept({ options: { nameSunk: interaction.options.getBoolean('name-sunk') ?? false } }),
    }),
    place: actionCommand(Action.PLACE, ['from', 'to']),
    random: actionCommand(Action.RANDOM),
    clear: actionCommand(Action.CLEAR),
    ready: actionCommand(Action.READY),
    fire: actionCommand(Action.FIRE, ['at']),
  },
} satisfies Command;

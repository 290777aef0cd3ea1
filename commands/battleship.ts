import { challengeCommand } from '../src/discord/challenge-command.js';
import type { Command, Runnable } from '../src/discord/command.js';
import { moveCommand } from '../src/discord/move-command.js';
import { battleship } from '../src/games/battleship/index.js';
import { commandText } from '../src/games/battleship/text/command.js';
import { readMove, readSquare, typedForm } from '../src/games/battleship/typed.js';
import { Action, type Move } from '../src/games/battleship/types.js';
import { accept } from '../src/result.js';
import { type Chapter, entry } from '../src/text/catalogue.js';

type Topic = keyof typeof commandText.en;

const about = (topic: Topic): Chapter<string> => entry(commandText, (text) => text[topic]);

function actionCommand(action: Action, squares: Topic[] = [], offered = (_: Move): boolean => true): Runnable {
  return moveCommand(battleship, {
    description: about(action),
    options: squares.map((name) => ({
      name,
      type: 'string',
      description: about(name),
      required: true,
      autocomplete: true,
    })),
    secret: action !== Action.FIRE,
    read: (_, typed) => readMove(action, typed),
    typedForm: (move) => (move.action === action && offered(move) ? typedForm(move) : undefined),
  });
}

const ENDS: Topic[] = ['from', 'to'];

const place: Runnable = {
  ...actionCommand(Action.PLACE, ENDS),
  // The end already given is a whole square: `A1` must not bring the ships that start on `A10`.
  async suggest(asker, given) {
    const other = given.getFocused(true).name === 'from' ? 'to' : 'from';
    const end = readSquare(given.getString(other) ?? '');
    const offered = (move: Move): boolean => end === undefined || (move.action === Action.PLACE && move[other] === end);
    return (await actionCommand(Action.PLACE, ENDS, offered).suggest?.(asker, given)) ?? [];
  },
};

export default {
  name: battleship.id,
  description: about('battleship'),
  subcommands: {
    challenge: challengeCommand(battleship, {
      description: about('challenge'),
      options: [{ name: 'name-sunk', type: 'boolean', description: about('nameSunk') }],
      read: async ({ interaction }) =>
        accept({ options: { nameSunk: interaction.options.getBoolean('name-sunk') ?? false } }),
    }),
    place,
    random: actionCommand(Action.RANDOM),
    clear: actionCommand(Action.CLEAR),
    ready: actionCommand(Action.READY),
    fire: actionCommand(Action.FIRE, ['at']),
  },
} satisfies Command;

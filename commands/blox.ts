import { readTextFile } from '../src/discord/interactions/attachments.js';
import type { Command, Option, Runnable } from '../src/discord/interactions/command.js';
import { challengeCommand } from '../src/discord/interactions/game-commands/challenge.js';
import { moveCommand } from '../src/discord/interactions/game-commands/move.js';
import { blox } from '../src/games/blox/index.js';
import { PHASES } from '../src/games/blox/rules/board.js';
import { MAX_DIAGRAM_BYTES, readOptions, seatShown } from '../src/games/blox/rules/parse-diagram.js';
import { Action, SIDE } from '../src/games/blox/rules/types.js';
import { commandText } from '../src/games/blox/text/command.js';
import { readMove, typedForm } from '../src/games/blox/typed.js';
import { entriesOf } from '../src/i18n/catalogue.js';
import { accept, refuse } from '../src/result.js';

type Topic = keyof typeof commandText.en;

const about = entriesOf(commandText);

function required(name: Topic): Option {
  return { name, type: 'string', description: about(name), required: true, autocomplete: true };
}

function optional(name: string, topic: Topic): Option {
  return { name, type: 'string', description: about(topic), autocomplete: true };
}

function actionCommand(action: Action, ...options: Option[]): Runnable {
  return moveCommand(blox, {
    description: about(action),
    options,
    read: (view, typed) => readMove(view, action, typed),
    typedForm: (move) => (move.action === action ? typedForm(move) : undefined),
  });
}

const challenge = challengeCommand(blox, {
  description: about('challenge'),
  options: [
    { name: 'phases', type: 'integer', description: about('phases'), min: 1, max: PHASES },
    { name: 'position', type: 'file', description: about('position') },
  ],
  async read({ interaction, language }) {
    const file = interaction.options.getAttachment('position');
    const diagram = file ? await readTextFile(file, MAX_DIAGRAM_BYTES, language) : accept(undefined);
    if (!diagram.ok) return diagram;
    const options = readOptions({
      phases: interaction.options.getInteger('phases') ?? undefined,
      diagram: diagram.value,
    });
    if (!options.ok) return refuse(blox.words.refusal(options.refusal, language));
    return accept({ options: options.value, imported: file !== null, seat: seatShown(options.value) });
  },
});

export default {
  name: blox.id,
  description: about('blox'),
  subcommands: {
    challenge,
    add: actionCommand(Action.ADD, required('card'), { ...required('column'), type: 'integer', min: 1, max: SIDE }),
    move: actionCommand(Action.MOVE, required('from'), required('card')),
    knockoff: actionCommand(Action.KNOCKOFF, required('from'), required('card')),
    demolish: actionCommand(Action.DEMOLISH, required('from'), required('card'), optional('pay', 'pay')),
    build: actionCommand(Action.BUILD, required('at'), optional('card', 'buildCard')),
    exchange: actionCommand(Action.EXCHANGE),
    pause: actionCommand(Action.PAUSE),
  },
} satisfies Command;

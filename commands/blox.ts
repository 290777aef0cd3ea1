import { readTextFile } from '../src/discord/interactions/attachments.js';
import type { Command, Option, Runnable } from '../src/discord/interactions/command.js';
import { challengeCommand } from '../src/discord/interactions/game-commands/challenge.js';
import { moveCommand } from '../src/discord/interactions/game-commands/move.js';
import { blox } from '../src/games/blox/index.js';
import { PHASES } from '../src/games/blox/rules/board.js';
import { MAX_DIAGRAM_BYTES, readOptions, seatShown } from '../src/games/blox/rules/parse-diagram.js';
import { Action, SIDE } from '../src/games/blox/rules/types.js';
import { text } from '../src/games/blox/text.js';
import { readMove, typedForm } from '../src/games/blox/typed.js';
import { accept, refuse } from '../src/result.js';

function required(name: 'card' | 'column' | 'from' | 'at'): Option {
  return { name, type: 'string', description: text.all(`option-${name}`), required: true, autocomplete: true };
}

function optional(name: string, topic: 'pay' | 'build-card'): Option {
  return { name, type: 'string', description: text.all(`option-${topic}`), autocomplete: true };
}

function actionCommand(action: Action, ...options: Option[]): Runnable {
  return moveCommand(blox, {
    description: text.all(`command-${action}`),
    options,
    read: (view, typed, language) => readMove(view, action, typed, language),
    typedForm: (move) => (move.action === action ? typedForm(move) : undefined),
  });
}

const challenge = challengeCommand(blox, {
  description: text.all('command-challenge'),
  options: [
    { name: 'phases', type: 'integer', description: text.all('option-phases'), min: 1, max: PHASES },
    { name: 'position', type: 'file', description: text.all('option-position') },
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
  description: text.all('description'),
  subcommands: {
    challenge,
    add: actionCommand(Action.ADD, required('card'), { ...required('column'), type: 'integer', min: 1, max: SIDE }),
    move: actionCommand(Action.MOVE, required('from'), required('card')),
    knockoff: actionCommand(Action.KNOCKOFF, required('from'), required('card')),
    demolish: actionCommand(Action.DEMOLISH, required('from'), required('card'), optional('pay', 'pay')),
    build: actionCommand(Action.BUILD, required('at'), optional('card', 'build-card')),
    exchange: actionCommand(Action.EXCHANGE),
    pause: actionCommand(Action.PAUSE),
  },
} satisfies Command;

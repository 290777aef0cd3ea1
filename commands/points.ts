import type { Command, Runnable } from '../src/discord/interactions/command.js';
import { challengeCommand } from '../src/discord/interactions/game-commands/challenge.js';
import { moveCommand } from '../src/discord/interactions/game-commands/move.js';
import { points } from '../src/games/points/index.js';
import { Action } from '../src/games/points/rules/types.js';
import { commandText } from '../src/games/points/text/command.js';
import { readMove } from '../src/games/points/typed.js';
import { entriesOf } from '../src/i18n/catalogue.js';
import { accept } from '../src/result.js';

const about = entriesOf(commandText);

function cardCommand(verb: 'play' | 'discard'): Runnable {
  return moveCommand(points, {
    description: about(verb),
    options: [{ name: 'card', type: 'string', description: about('card'), required: true, autocomplete: true }],
    read: (_, typed) => readMove(verb, typed.card),
    typedForm: ({ action, card }) => ((action === Action.DISCARD) === (verb === 'discard') ? { card } : undefined),
  });
}

export default {
  name: points.id,
  description: about('points'),
  subcommands: {
    challenge: challengeCommand(points, { description: about('challenge'), read: async () => accept({ options: {} }) }),
    play: cardCommand('play'),
    discard: cardCommand('discard'),
  },
} satisfies Command;

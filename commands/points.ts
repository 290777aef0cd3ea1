import type { Command, Runnable } from '../src/discord/interactions/command.js';
import { challengeCommand } from '../src/discord/interactions/game-commands/challenge.js';
import { moveCommand } from '../src/discord/interactions/game-commands/move.js';
import { points } from '../src/games/points/index.js';
import { Action } from '../src/games/points/rules/types.js';
import { text } from '../src/games/points/text.js';
import { readMove } from '../src/games/points/typed.js';
import { accept } from '../src/result.js';

function cardCommand(verb: 'play' | 'discard'): Runnable {
  return moveCommand(points, {
    description: text.all(`command-${verb}`),
    options: [
      { name: 'card', type: 'string', description: text.all('option-card'), required: true, autocomplete: true },
    ],
    read: (_, typed) => readMove(verb, typed.card),
    typedForm: ({ action, card }) => ((action === Action.DISCARD) === (verb === 'discard') ? { card } : undefined),
  });
}

export default {
  name: points.id,
  description: text.all('description'),
  subcommands: {
    challenge: challengeCommand(points, {
      description: text.all('command-challenge'),
      read: async () => accept({ options: {} }),
    }),
    play: cardCommand('play'),
    discard: cardCommand('discard'),
  },
} satisfies Command;

import type { Command } from '../src/discord/command.js';
import { showHand } from '../src/discord/components.js';
import { entry } from '../src/text/catalogue.js';
import { commandText } from '../src/text/commands.js';

export default {
  name: 'hand',
  description: entry(commandText, (text) => text.hand),
  run: (request) => showHand(request),
} satisfies Command;

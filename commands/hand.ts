import type { Command } from '../src/discord/command.js';
import { showHand } from '../src/discord/components.js';
import { about } from '../src/discord/options.js';

export default { name: 'hand', description: about('hand'), run: (request) => showHand(request) } satisfies Command;

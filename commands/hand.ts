import type { Command } from '../src/discord/interactions/command.js';
import { showHand } from '../src/discord/interactions/components.js';
import { about } from '../src/discord/interactions/options.js';

export default { name: 'hand', description: about('hand'), run: (request) => showHand(request) } satisfies Command;

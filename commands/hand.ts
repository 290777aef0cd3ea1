import type { Command } from '../src/discord/interactions/command.js';
import { showHand } from '../src/discord/interactions/components.js';
import { gamePlayedHere, showingEither } from '../src/discord/interactions/which.js';
import { say } from '../src/i18n/text.js';

const hand = showingEither({ name: 'hand', gameHere: gamePlayedHere, show: showHand });

export default { name: 'hand', description: say.all('about-hand'), ...hand } satisfies Command;

import type { Command } from '../src/discord/interactions/command.js';
import { showHand } from '../src/discord/interactions/components.js';
import { showingEither } from '../src/discord/interactions/which.js';
import { say } from '../src/i18n/text.js';
import { findSeat } from '../src/manager/step.js';

const hand = showingEither({
  name: 'hand',
  async gameHere({ manager, place, player }) {
    const seated = findSeat(await manager.read(place), player.id);
    return seated.ok ? seated.value.match.game : undefined;
  },
  show: showHand,
});

export default { name: 'hand', description: say.all('about-hand'), ...hand } satisfies Command;

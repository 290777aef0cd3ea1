import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { HISTORY_COMPONENTS, showHistory } from '../src/discord/interactions/history.js';
import { gameOption } from '../src/discord/interactions/options.js';
import { shippedText } from '../src/i18n/text.js';
import type { Game } from '../src/sdk/contract.js';

const text = shippedText('history');

function run(request: CommandRequest): Promise<void> {
  const { options } = request.interaction;
  return showHistory(request, {
    guildId: request.place.guildId,
    userId: options.getUser('player')?.id ?? request.player.id,
    game: options.getString('game') ?? undefined,
  });
}

export function historyCommand(games: readonly Game[]): Command {
  return {
    name: 'history',
    description: text.all('about'),
    options: [
      { name: 'player', type: 'user', description: text.all('about-player') },
      { ...gameOption(games), description: text.all('about-game') },
    ],
    run,
    components: HISTORY_COMPONENTS,
  };
}

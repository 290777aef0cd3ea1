import type { Command, CommandRequest } from '../src/discord/command.js';
import { lines } from '../src/discord/messages/message.js';
import { messageName } from '../src/discord/names.js';
import { about, chosenGame, gameOption } from '../src/discord/options.js';
import { everyone } from '../src/discord/steps.js';
import { GAMES } from '../src/games/index.js';
import { leaderboard, pointsOf } from '../src/manager/ratings.js';
import { endingText } from '../src/text/endings.js';

const SHOWN = 10;
const RATED = GAMES.filter(({ rules }) => rules.seats > 1);

/** The best few, and the asker wherever they stand. */
async function run(request: CommandRequest): Promise<void> {
  const { manager, place, player, reply } = request;
  const game = await chosenGame(request, RATED);
  const ratings = await leaderboard(manager.store, place.guildId, game.id);
  if (ratings.length === 0) {
    return reply.privately({
      content: endingText[request.language].noRatings(game.words.title(request.language), game.id),
    });
  }
  const { language } = await everyone(request);
  const text = endingText[language];
  const rows = ratings.map((rating, index) => {
    if (index >= SHOWN && rating.player.id !== player.id) return undefined;
    const record = text.record(rating.wins, rating.draws, rating.losses);
    return `\`${index + 1}.\` ${messageName(rating.player)} · **${pointsOf(rating)}** · ${record}`;
  });
  await reply.publicly({ content: lines(text.leaderboard(game.words.title(language)), ...rows.filter(Boolean)) });
}

export default {
  name: 'leaderboard',
  description: about('leaderboard'),
  options: [gameOption(RATED)],
  run,
} satisfies Command;

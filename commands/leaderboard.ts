import { everyone } from '../src/discord/interactions/channel.js';
import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { takePublicPost } from '../src/discord/interactions/limits.js';
import { about, chosenGame, gameOption } from '../src/discord/interactions/options.js';
import { lines } from '../src/discord/messages/message.js';
import { dailyRankingText, rankingLines } from '../src/discord/messages/ranking.js';
import { GAMES, TOPICS } from '../src/games/index.js';
import { endingText } from '../src/i18n/endings.js';
import { dailyRanking } from '../src/manager/results/daily.js';
import { leaderboard, pointsOf } from '../src/manager/results/ratings.js';
import { dayOf } from '../src/manager/time.js';

async function run(request: CommandRequest): Promise<void> {
  const { manager, place, player, reply } = request;
  if (!(await takePublicPost(request))) return;
  const { id, words } = await chosenGame(request, TOPICS);
  const { language } = await everyone(request);
  if (GAMES.some((game) => game.id === id && game.daily)) {
    const results = await dailyRanking(manager.store, place.guildId, id, dayOf(manager.now()), player.id);
    return void (await reply.publicly({
      content: dailyRankingText(manager.games.get(id), results, language),
    }));
  }
  const ratings = await leaderboard(manager.store, place.guildId, id, player.id);
  if (ratings.length === 0)
    return reply.privately({ content: endingText[request.language].noRatings(words.title(request.language), id) });
  const text = endingText[language];
  const ranked = ratings.map((rating) => ({
    ...rating,
    figures: `**${pointsOf(rating)}** · ${text.record(rating.wins, rating.draws, rating.losses)}`,
  }));
  await reply.publicly({ content: lines(text.leaderboard(words.title(language)), rankingLines(ranked)) });
}

export default {
  name: 'leaderboard',
  description: about('leaderboard'),
  options: [gameOption(TOPICS)],
  run,
} satisfies Command;

import { everyone } from '../src/discord/interactions/channel.js';
import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { takePublicPost } from '../src/discord/interactions/limits.js';
import { chosenGame, gameOption } from '../src/discord/interactions/options.js';
import { lines } from '../src/discord/messages/message.js';
import { dailyRankingText, rankingLines } from '../src/discord/messages/ranking.js';
import type { Topic } from '../src/discord/messages/topic.js';
import { say } from '../src/i18n/text.js';
import { dailyRanking } from '../src/manager/results/daily.js';
import { leaderboard, pointsOf } from '../src/manager/results/ratings.js';
import { dayOf } from '../src/manager/time.js';

async function run(request: CommandRequest, topics: readonly Topic[]): Promise<void> {
  const { manager, place, player, reply } = request;
  if (!(await takePublicPost(request))) return;
  const { id, words } = await chosenGame(request, topics);
  const { language } = await everyone(request);
  if (manager.games.all.some((game) => game.id === id && game.daily)) {
    const results = await dailyRanking(manager.store, place.guildId, id, dayOf(manager.now()), player.id);
    return void (await reply.publicly({
      content: dailyRankingText(manager.games.get(id), results, language),
    }));
  }
  const ratings = await leaderboard(manager.store, place.guildId, id, player.id);
  if (ratings.length === 0)
    return reply.privately({
      content: say(request.language, 'ranking-no-ratings', { game: words.title(request.language), id }),
    });
  const ranked = ratings.map((rating) => {
    const { wins, draws, losses } = rating;
    const record = say(language, 'ranking-record', { wins, draws, losses });
    return { ...rating, figures: `**${pointsOf(rating)}** · ${record}` };
  });
  await reply.publicly({
    content: lines(say(language, 'ranking-heading', { game: words.title(language) }), rankingLines(ranked)),
  });
}

export function leaderboardCommand(topics: readonly Topic[]): Command {
  return {
    name: 'leaderboard',
    description: say.all('about-leaderboard'),
    options: [gameOption(topics)],
    run: (request) => run(request, topics),
  };
}

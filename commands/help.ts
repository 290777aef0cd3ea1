import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { gameOption, gamesAtHand, type Topic, topicOf } from '../src/discord/interactions/options.js';
import { answerWithPolicy } from '../src/discord/interactions/policy.js';
import type { Request } from '../src/discord/interactions/request.js';
import { askWhich, type Meaning } from '../src/discord/interactions/which.js';
import { makeCustomId } from '../src/discord/messages/custom-id.js';
import { encodePng } from '../src/drawing/encode/png.js';
import { say } from '../src/i18n/text.js';
import { MissingGame } from '../src/manager/games.js';

async function run(request: CommandRequest, topics: readonly Topic[]): Promise<void> {
  const named = request.interaction.options.getString('game');
  if (named !== null) return explain(request, topics, named);
  const { here, daily } = await gamesAtHand(request);
  if (!here || !daily || here === daily) return explain(request, topics, here ?? daily);
  const meaning = (game: string): Meaning => ({ game, customId: makeCustomId('help', game) });
  return askWhich(request, meaning(here), meaning(daily));
}

async function explain(request: Request, topics: readonly Topic[], id: string | undefined): Promise<void> {
  const { language } = request;
  if (id !== undefined && !topics.some((topic) => topic.id === id) && !request.manager.games.has(id))
    throw new MissingGame(id);
  const game = topicOf(topics, id);
  const { picture, altText } = game.pictures.help(language);
  const file = { name: `${game.id}-help.png`, data: await encodePng(picture, `${game.id} help`), description: altText };
  await answerWithPolicy(request, { content: game.words.help(language), files: [file] });
}

export function helpCommand(topics: readonly Topic[]): Command {
  return {
    name: 'help',
    description: say.all('about-help'),
    options: [gameOption(topics)],
    run: (request) => run(request, topics),
    components: { help: (request, [game]) => explain(request, topics, game) },
  };
}

import type { Command, CommandRequest, ComponentRequest } from '../src/discord/interactions/command.js';
import { gameOption, gamesAtHand, topicOf } from '../src/discord/interactions/options.js';
import { answerWithPolicy } from '../src/discord/interactions/policy.js';
import type { Request } from '../src/discord/interactions/request.js';
import { sayNo } from '../src/discord/interactions/steps.js';
import { askWhich, type Meaning } from '../src/discord/interactions/which.js';
import { makeCustomId } from '../src/discord/messages/custom-id.js';
import { gameList } from '../src/discord/messages/game-list.js';
import { lines, row } from '../src/discord/messages/message.js';
import { allGamesButton, firstCommand, howToStart, type Topic, waysIn } from '../src/discord/messages/topic.js';
import { encodePng } from '../src/drawing/encode/png.js';
import { say } from '../src/i18n/text.js';

async function run(request: CommandRequest, topics: readonly Topic[]): Promise<void> {
  const named = request.interaction.options.getString('game');
  if (named !== null) return explain(request, topics, named);
  const { here, own, last } = await gamesAtHand(request);
  if (!here || !own || here === own.game) return explain(request, topics, here ?? own?.game ?? last);
  const meaning = (game: string): Meaning => ({ game, customId: makeCustomId('help', game) });
  return askWhich(request, meaning(here), { ...meaning(own.game), practice: own.practice });
}

function tap(request: ComponentRequest, topics: readonly Topic[], id: string | undefined): Promise<void> {
  const { interaction } = request;
  const chosen = interaction.isStringSelectMenu() ? interaction.values[0] : id;
  const isKnown = chosen === undefined || topics.some((topic) => topic.id === chosen);
  return isKnown ? explain(request, topics, chosen) : sayNo(request, { why: 'unknown' });
}

/** One game's rules or, with no id, the list of them all. */
async function explain(request: Request, topics: readonly Topic[], id: string | undefined): Promise<void> {
  const { language } = request;
  if (id === undefined) return answerWithPolicy(request, gameList(topics, language));
  const game = topicOf(topics, id);
  const { picture, altText } = game.pictures.help(language);
  const file = { name: `${game.id}-help.png`, data: await encodePng(picture, `${game.id} help`), description: altText };
  const rules = game.words.help(language);
  await answerWithPolicy(request, {
    content: lines(rules, !rules.includes(firstCommand(game)) && howToStart(game, language)),
    files: [file],
    rows: [row(...waysIn(game, language), allGamesButton(language))],
  });
}

export function helpCommand(topics: readonly Topic[]): Command {
  return {
    name: 'help',
    description: say.all('about-help'),
    options: [gameOption(topics)],
    run: (request) => run(request, topics),
    components: { help: (request, [id]) => tap(request, topics, id) },
  };
}

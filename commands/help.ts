import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { about, chosenGame, gameOption } from '../src/discord/interactions/options.js';
import { answerWithPolicy } from '../src/discord/interactions/policy.js';
import { encodePng } from '../src/drawing/encode/png.js';
import { TOPICS } from '../src/games/index.js';

async function run(request: CommandRequest): Promise<void> {
  const { language } = request;
  const game = await chosenGame(request, TOPICS);
  const { picture, altText } = game.pictures.help(language);
  const file = { name: `${game.id}-help.png`, data: await encodePng(picture), description: altText };
  await answerWithPolicy(request, { content: game.words.help(language), files: [file] });
}

export default { name: 'help', description: about('help'), options: [gameOption(TOPICS)], run } satisfies Command;

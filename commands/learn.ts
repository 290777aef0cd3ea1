import type { Command, CommandRequest, ComponentRequest } from '../src/discord/interactions/command.js';
import { gameOption, likeliestGame, topicOf } from '../src/discord/interactions/options.js';
import type { Request } from '../src/discord/interactions/request.js';
import { sayNo } from '../src/discord/interactions/steps.js';
import { parseTap } from '../src/discord/messages/controls.js';
import { courseChoice, noLessons } from '../src/discord/messages/courses.js';
import { parseCount } from '../src/discord/messages/custom-id.js';
import { type Attempt, lessonMessage, SHOW_ANSWER } from '../src/discord/messages/lesson.js';
import { hasLessons, type Topic } from '../src/discord/messages/topic.js';
import { shippedText } from '../src/i18n/text.js';

const text = shippedText('learn');

async function run(request: CommandRequest, topics: readonly Topic[]): Promise<void> {
  const id = await likeliestGame(request);
  if (id === undefined) return request.reply.privately(courseChoice(topics, request.language));
  return teach(request, topicOf(topics, id));
}

function tap(request: ComponentRequest, topics: readonly Topic[], parts: readonly string[]): Promise<void> {
  const { interaction } = request;
  const [id = '', index, last] = parts;
  const tapped = interaction.isStringSelectMenu() ? interaction.values[0] : last;
  const attempt = tapped === undefined ? {} : tapped === SHOW_ANSWER ? { wantsAnswer: true } : parseTap(tapped);
  const topic = topics.find((each) => each.id === id);
  return topic ? teach(request, topic, parseCount(index ?? '0'), attempt) : sayNo(request, { why: 'unknown' });
}

async function teach(request: Request, topic: Topic, index = 0, attempt: Attempt = {}): Promise<void> {
  const { manager, player, reply, language, log } = request;
  if (!hasLessons(topic)) return void (await reply.replace('private', noLessons(topic, language)));
  const game = manager.games.get(topic.id);
  const lesson = game.lessons?.[index];
  // The course has become shorter since that message was sent.
  if (!lesson) return teach(request, topic);
  const progress = { game, index, lesson, learner: player };
  await reply.replace('private', await lessonMessage(progress, attempt, { language, files: true, log }));
}

export function learnCommand(topics: readonly Topic[]): Command {
  return {
    name: 'learn',
    description: text.all('about-learn'),
    options: [gameOption(topics)],
    run: (request) => run(request, topics),
    components: { learn: (request, parts) => tap(request, topics, parts) },
  };
}

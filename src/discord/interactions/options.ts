import { inEveryLanguage, say, type Translated } from '../../i18n/text.js';
import { findDaily } from '../../manager/match/find.js';
import { PACES, type Pace } from '../../manager/time.js';
import type { Game } from '../../sdk/contract.js';
import type { CommandRequest, Option } from './command.js';
import type { Request } from './request.js';

export function paceOption(description: Translated): Option {
  const choices = PACES.map((pace) => ({ value: pace, name: say.all(`pace-${pace}`) }));
  return { name: 'pace', type: 'string', description, choices };
}

export function chosenPace({ interaction }: CommandRequest): Pace | undefined {
  return PACES.find((pace) => pace === interaction.options.getString('pace'));
}

/** The id of the channel that an option of type `channel` names. */
export function chosenChannel({ interaction }: CommandRequest, name: string): string | undefined {
  return interaction.options.getChannel(name)?.id;
}

/** What has a name and rules to show, whether or not it is played by turns. */
export interface Topic {
  readonly id: string;
  readonly words: Pick<Game['words'], 'title' | 'help'>;
  readonly pictures: Pick<Game['pictures'], 'help'>;
}

export function gameOption(topics: readonly Topic[]): Option {
  const choices = topics.map(({ id, words }) => ({
    value: id,
    name: inEveryLanguage((language) => words.title(language)),
  }));
  return { name: 'game', type: 'string', description: say.all('about-which-game'), choices };
}

/** The games of this channel and of the asker's daily attempt. The rules are worth having even while the store is down. */
export async function gamesAtHand({
  manager,
  place,
  player,
}: Request): Promise<Record<'here' | 'daily', string | undefined>> {
  const [state, daily] = await Promise.all([
    manager.read(place).catch(() => undefined),
    findDaily(manager, place.guildId, player.id).catch(() => undefined),
  ]);
  return { here: (state?.match ?? state?.lobby)?.game, daily: daily?.game };
}

/** The one with this id, or else the first. */
export function topicOf(topics: readonly Topic[], wanted: string | undefined): Topic {
  const topic = topics.find(({ id }) => id === wanted) ?? topics[0];
  if (!topic) throw new Error('There is no game to choose from');
  return topic;
}

/** The game named, or else this channel's, or else that of the asker's daily attempt. */
export async function chosenGame(request: CommandRequest, topics: readonly Topic[]): Promise<Topic> {
  const named = request.interaction.options.getString('game');
  if (named !== null) return topicOf(topics, named);
  const { here, daily } = await gamesAtHand(request);
  return topicOf(topics, here ?? daily);
}

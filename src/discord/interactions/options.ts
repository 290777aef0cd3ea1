import { type Chapter, entriesOf, entry } from '../../i18n/catalogue.js';
import { clockText } from '../../i18n/clocks.js';
import { commandText } from '../../i18n/commands.js';
import { PACES, type Pace } from '../../manager/time.js';
import type { Game } from '../../sdk/contract.js';
import type { CommandRequest, Option } from './command.js';

/** The description of one of the host's commands or options. */
export const about = entriesOf(commandText);

export function paceOption(description: Chapter<string>): Option {
  const choices = PACES.map((pace) => ({ value: pace, name: entry(clockText, ({ paces }) => paces[pace]) }));
  return { name: 'pace', type: 'string', description, choices };
}

export function chosenPace({ interaction }: CommandRequest): Pace | undefined {
  return PACES.find((pace) => pace === interaction.options.getString('pace'));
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
    name: { en: words.title('en'), fr: words.title('fr') },
  }));
  return { name: 'game', type: 'string', description: about('whichGame'), choices };
}

/** The game named, or else this channel's, or else the first. */
export async function chosenGame(
  { interaction, manager, place }: CommandRequest,
  topics: readonly Topic[],
): Promise<Topic> {
  // The rules are worth having even while the store is down.
  const state = await manager.read(place).catch(() => undefined);
  const wanted = interaction.options.getString('game') ?? (state?.match ?? state?.lobby)?.game;
  const topic = topics.find(({ id }) => id === wanted) ?? topics[0];
  if (!topic) throw new Error('There is no game to choose from');
  return topic;
}

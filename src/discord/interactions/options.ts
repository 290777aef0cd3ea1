import { inEveryLanguage, say, type Translated } from '../../i18n/text.js';
import { MissingGame } from '../../manager/games.js';
import { findMatch } from '../../manager/match/find.js';
import type { Match } from '../../manager/match/record.js';
import { findPrivate } from '../../manager/members/private.js';
import { PACES, type Pace } from '../../manager/time.js';
import type { Topic } from '../messages/topic.js';
import type { CommandRequest, Option } from './command.js';
import type { Request } from './request.js';

export function paceOption(description: Translated): Option {
  const choices = PACES.map((pace) => ({ value: pace, name: say.all(`pace-${pace}`) }));
  return { name: 'pace', type: 'string', description, choices };
}

export function chosenPace({ interaction }: CommandRequest): Pace | undefined {
  return PACES.find((pace) => pace === interaction.options.getString('pace'));
}

export function gameOption(topics: readonly Topic[]): Option {
  const choices = topics.map(({ id, words }) => ({
    value: id,
    name: inEveryLanguage((language) => words.title(language)),
  }));
  return { name: 'game', type: 'string', description: say.all('about-which-game'), choices };
}

export interface GamesAtHand {
  readonly here: string | undefined;
  /** The private match that the asker is in the middle of. */
  readonly own: Match | undefined;
  /** The one last played in this channel, or in a thread opened from it, if that is still hosted. */
  readonly last: string | undefined;
}

/** The rules are worth having even while the store is down. */
export async function gamesAtHand({ manager, place, player }: Request): Promise<GamesAtHand> {
  const [state, own] = await Promise.all([
    manager.read(place).catch(() => undefined),
    findPrivate(manager, place.guildId, player.id).catch(() => undefined),
  ]);
  const { lastGame, lastMatchId } = state?.channel ?? {};
  const last = lastGame ?? (await findMatch(manager, place.guildId, lastMatchId).catch(() => undefined))?.game;
  return { here: (state?.match ?? state?.lobby)?.game, own, last: last && manager.games.has(last) ? last : undefined };
}

/** The game named, or else this channel's, the asker's daily attempt's, the one last played here, or their practice's. */
export async function likeliestGame(request: CommandRequest): Promise<string | undefined> {
  const named = request.interaction.options.getString('game');
  if (named !== null) return named;
  const { here, own, last } = await gamesAtHand(request);
  return here ?? (own?.practice ? (last ?? own.game) : (own?.game ?? last));
}

export function topicOf(topics: readonly Topic[], wanted: string): Topic {
  const topic = topics.find(({ id }) => id === wanted);
  if (!topic) throw new MissingGame(wanted);
  return topic;
}

/** The likeliest game, or else the first. */
export async function chosenGame(request: CommandRequest, topics: readonly Topic[]): Promise<Topic> {
  const wanted = await likeliestGame(request);
  const topic = topics.find(({ id }) => id === wanted) ?? topics[0];
  if (!topic) throw new Error('There is no game to choose from');
  return topic;
}

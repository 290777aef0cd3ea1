import { clip } from '../../i18n/clip.js';
import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import { versus } from '../../i18n/versus.js';
import type { Player } from '../../manager/members/players.js';
import type { Game } from '../../sdk/contract.js';
import { plainNames } from './names.js';

const THREAD_NAME_LIMIT = 100;

export function threadName(game: Game, players: readonly Player[], language: Language): string {
  const names = versus(plainNames(players), language);
  return clip(say(language, 'thread-name', { game: game.words.title(language), names }), THREAD_NAME_LIMIT);
}

export function roundThreadName(round: number, players: readonly Player[], language: Language): string {
  const names = versus(plainNames(players), language);
  return clip(say(language, 'thread-name-round', { round, names }), THREAD_NAME_LIMIT);
}

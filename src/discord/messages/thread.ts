import type { Language } from '../../i18n/catalogue.js';
import { clip } from '../../i18n/clip.js';
import { hostText } from '../../i18n/host.js';
import type { Player } from '../../manager/members/players.js';
import type { Game } from '../../sdk/contract.js';
import { plainNames } from './names.js';

const THREAD_NAME_LIMIT = 100;

export function threadName(game: Game, players: readonly Player[], language: Language): string {
  return clip(hostText[language].threadName(game.words.title(language), plainNames(players)), THREAD_NAME_LIMIT);
}

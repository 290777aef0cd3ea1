import type { Language } from '../../i18n/text.js';
import type { Game, Level } from '../../sdk/contract.js';
import { levelName, sdkText } from '../../sdk/default-words.js';

export function levelOf({ words }: Game, level: Level, language: Language): string {
  return words.level?.(level, language) ?? levelName(sdkText, level, language);
}

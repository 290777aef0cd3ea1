import type { Language } from '../../i18n/text.js';
import { helpPicture } from './film/help.js';
import { beansText } from './text.js';

/** Beans as `/help` and `/leaderboard` know it. It is not played by turns, so it is not among GAMES. */
export const beans = {
  id: 'beans',
  words: {
    title: (): string => 'Beans',
    help: (language: Language): string => beansText(language, 'rules'),
    summary: (language: Language): string => beansText(language, 'summary'),
  },
  firstStep: 'starter',
  pictures: { help: helpPicture },
};

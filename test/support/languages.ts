import { LANGUAGES } from '../../src/i18n/text.js';

/** A test that is slow for each language runs in these in the quick suite, and in the others in the long one. */
export const QUICK_LANGUAGES = ['en', 'fr'];
export const OTHER_LANGUAGES = LANGUAGES.filter((language) => !QUICK_LANGUAGES.includes(language));

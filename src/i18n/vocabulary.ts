import { plainForms } from './plain.js';
import { LANGUAGES, type Language } from './text.js';

/** By word, as someone who speaks this language means it. */
export type Vocabulary<Meaning> = (language: Language) => ReadonlyMap<string, Meaning>;

/** Who decides on a word that the typist's language lacks. A new language must not change what these two accept. */
const PRECEDENCE = [...new Set(['en', 'fr', ...LANGUAGES])].filter((language) => LANGUAGES.includes(language));

/**
 * Everyone may type the words of every language, and their own language decides where two disagree. Within a language,
 * the last entry does. The keys are `plain`, and then made `bare`.
 */
export function vocabulary<Meaning>(
  entriesOf: (language: Language) => readonly (readonly [word: string, meaning: Meaning])[],
  bare: (word: string) => string = (word) => word,
): Vocabulary<Meaning> {
  const keyed = (language: Language): (readonly [string, Meaning])[] =>
    entriesOf(language)
      .flatMap(([word, meaning]) => plainForms(word).map((form) => [bare(form), meaning] as const))
      .filter(([key]) => key !== '');
  const made = new Map<Language, ReadonlyMap<string, Meaning>>();
  return (language) => {
    const words = made.get(language) ?? new Map([...PRECEDENCE.toReversed(), language].flatMap(keyed));
    made.set(language, words);
    return words;
  };
}

export const LANGUAGES = ['en', 'fr'] as const;
export type Language = (typeof LANGUAGES)[number];

/** One chapter of the catalogue. The English entries set the type, so a missing French one does not compile. */
export type Chapter<Entries> = Readonly<Record<Language, Entries>>;

export function chapter<Entries>(en: Entries, fr: NoInfer<Entries>): Chapter<Entries> {
  return { en, fr };
}

/** One entry of a chapter, in every language. */
export function entry<Entries, Entry>(from: Chapter<Entries>, pick: (entries: Entries) => Entry): Chapter<Entry> {
  return { en: pick(from.en), fr: pick(from.fr) };
}

/** `entry` by key, for a chapter from which many are taken. */
export function entriesOf<Entries>(
  from: Chapter<Entries>,
): <Key extends keyof Entries>(key: Key) => Chapter<Entries[Key]> {
  return (key) => entry(from, (entries) => entries[key]);
}

/** The language for a Discord locale such as `fr` or `en-GB`. */
export function languageOf(locale: string | null | undefined): Language {
  return LANGUAGES.find((language) => locale?.startsWith(language)) ?? 'en';
}

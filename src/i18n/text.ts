import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { FluentBundle, FluentNumber, FluentResource, FluentType, type FluentVariable } from '@fluent/bundle';
import { LRUCache } from 'lru-cache';
import { packagePath } from '../package.js';
import { decodeText } from './decode.js';

/** The name of a file of text, such as `en` or `pt-BR`. One that has no file reads as English. */
export type Language = string;

/** A number chooses a plural, and an array is for `LIST`. */
export type Values = Readonly<Record<string, string | number | readonly string[]>>;

/** By language. */
export interface Translated {
  readonly en: string;
  readonly [language: Language]: string;
}

/** The messages of one folder of Fluent files. An id may name an attribute, as in `card.short`. */
export interface Text {
  (language: Language, id: string, values?: Values): string;
  has(id: string): boolean;
  /** In each of the host's languages. */
  all(id: string, values?: Values): Translated;
}

const HOST_FOLDER = packagePath('assets', 'locales');

class List extends FluentType<readonly string[]> {
  override toString(): string {
    return this.value.join(', ');
  }
}

function languagesIn(folder: string): Language[] {
  const files = readdirSync(folder).filter((name) => name.endsWith('.ftl') && !name.startsWith('.'));
  return files.map((name) => basename(name, '.ftl')).sort();
}

/** Those that the host has a file for, English first. */
export const LANGUAGES: readonly Language[] = [...new Set(['en', ...languagesIn(HOST_FOLDER)])];

export function inEveryLanguage(make: (language: Language) => string): Translated {
  return { en: make('en'), ...Object.fromEntries(LANGUAGES.map((language) => [language, make(language)])) };
}

function bundleOf(folder: string, language: Language): FluentBundle {
  // Our English is British, with no comma before the last item.
  const locale = language === 'en' ? 'en-GB' : language;
  const allOf = new Intl.ListFormat(locale, { type: 'conjunction' });
  const anyOf = new Intl.ListFormat(locale, { type: 'disjunction' });
  // Unicode gives 0 the singular in Brazil, where people say "0 pontos", as Portugal's rule does.
  const plurals = language === 'pt-BR' ? 'pt-PT' : language;
  // Isolation marks would break mentions and timestamps, and pictures cannot draw them.
  const bundle = new FluentBundle(plurals, {
    useIsolating: false,
    functions: {
      LOWERCASE: ([text]) => String(text?.valueOf()).toLocaleLowerCase(language),
      LIST([list], { type }) {
        return list instanceof List ? (type === 'disjunction' ? anyOf : allOf).format(list.value) : (list ?? '');
      },
    },
  });
  const bytes = readFileSync(join(folder, `${language}.ftl`));
  bundle.addResource(new FluentResource(decodeText(bytes).replaceAll('\r\n', '\n')));
  return bundle;
}

function patternOf(
  bundle: FluentBundle | undefined,
  id: string,
): Parameters<FluentBundle['formatPattern']>[0] | undefined {
  const [name = '', attribute] = id.split('.');
  const message = bundle?.getMessage(name);
  return (attribute === undefined ? message?.value : message?.attributes[attribute]) ?? undefined;
}

/** Written in plain digits, as Discord's timestamps and typed moves need. */
class Digits extends FluentNumber {
  override toString(scope: Parameters<FluentNumber['toString']>[0]): string {
    // Formatting by locale costs more than all the rest of a message.
    return Number.isInteger(this.value) ? String(this.value) : super.toString(scope);
  }
}

function variable(value: Values[string]): FluentVariable {
  if (typeof value === 'number') return new Digits(value, { useGrouping: false });
  return Array.isArray(value) ? new List(value) : String(value);
}

/** Reads `en.ftl` and its translations. What a translation lacks, or gets wrong, is given in English. */
export function loadText(from: string | URL): Text {
  const folder = from instanceof URL ? fileURLToPath(from) : from;
  const bundles = new Map(languagesIn(folder).map((language) => [language, bundleOf(folder, language)]));
  const english = bundles.get('en');
  if (!english) throw new Error(`${folder} has no en.ftl`);

  const format = (language: Language, id: string, values: Values): string => {
    const variables = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, variable(value)]));
    for (const bundle of [bundles.get(language), english]) {
      const pattern = patternOf(bundle, id);
      if (!bundle || pattern === undefined) continue;
      const errors: Error[] = [];
      const formatted = bundle.formatPattern(pattern, variables, errors);
      if (errors.length === 0) return formatted;
      if (bundle === english) throw new Error(`The text "${id}" in ${folder} is wrong: ${errors[0]?.message}`);
    }
    throw new Error(`There is no text "${id}" in ${join(folder, 'en.ftl')}`);
  };
  // Most of a turn's texts recur, and hold only numbers. The others are not kept, since they may hold what a player wrote.
  const known = new LRUCache<string, string>({ max: 1000 });
  const text = (language: Language, id: string, values: Values = {}): string => {
    let key = `${language} ${id}`;
    for (const name in values) {
      if (typeof values[name] !== 'number') return format(language, id, values);
      key += ` ${name} ${values[name]}`;
    }
    let formatted = known.get(key);
    if (formatted === undefined) {
      formatted = format(language, id, values);
      known.set(key, formatted);
    }
    return formatted;
  };
  return Object.assign(text, {
    has: (id: string): boolean => patternOf(english, id) !== undefined,
    all: (id: string, values?: Values): Translated => inEveryLanguage((language) => text(language, id, values)),
  });
}

/** A folder of `assets/locales`. */
export function shippedText(name: string): Text {
  return loadText(join(HOST_FOLDER, name));
}

/** The host's own. */
export const say = loadText(HOST_FOLDER);

export function discordLocalesOf(language: Language): string[] {
  return say(language, 'discord-locales').split(/[\s,]+/);
}

const BY_LOCALE = new Map(
  LANGUAGES.toReversed().flatMap((language) => discordLocalesOf(language).map((locale) => [locale, language] as const)),
);

/** The language for a Discord locale such as `fr` or `en-GB`. */
export function languageOf(locale: string | null | undefined): Language {
  return BY_LOCALE.get(locale ?? '') ?? 'en';
}

export function inLanguage(translated: Translated, language: Language): string {
  return translated[language] ?? translated.en;
}

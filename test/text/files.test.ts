import { describe, expect, test } from 'vitest';
import { discordLocalesOf, LANGUAGES, languageOf } from '../../src/i18n/text.js';
import {
  ENGLISH,
  englishOf,
  FILES,
  nodesOf,
  referencesOf,
  shownVariablesOf,
  TRANSLATIONS,
  variablesOf,
} from './folders.js';

const byPath = (files) => files.map((file) => [file.path, file]);

describe.each(byPath(FILES))('%s', (_, file) => {
  test('is all Fluent', () => {
    expect(nodesOf(file.resource, 'Junk').map(({ content }) => content)).toEqual([]);
  });

  test('gives each id once', () => {
    expect(file.ids.filter((id, index) => file.ids.indexOf(id) !== index)).toEqual([]);
  });

  test('quotes only the messages, terms and functions that it has', () => {
    const namesOf = (type) => nodesOf(file.resource, type).map(({ id }) => id.name);
    expect(referencesOf(file.resource).filter((id) => !file.patterns.has(id))).toEqual([]);
    expect(namesOf('TermReference').filter((name) => !namesOf('Term').includes(name))).toEqual([]);
    expect(namesOf('FunctionReference').filter((name) => !['LIST', 'LOWERCASE', 'NUMBER'].includes(name))).toEqual([]);
  });

  test('is in a language that has its file in assets/locales, and lies beside an en.ftl', () => {
    expect(LANGUAGES).toContain(file.language);
    expect(englishOf(file.folder)).toBeDefined();
  });
});

describe.each(byPath(TRANSLATIONS))('%s', (_, file) => {
  const english = englishOf(file.folder);

  test('has no id that English lacks', () => {
    expect(file.ids.filter((id) => !english.patterns.has(id))).toEqual([]);
  });

  test('takes no variable that English lacks, and loses none that English prints', () => {
    const faults = file.ids.flatMap((id) => {
      const taken = variablesOf(file, id);
      const added = taken.filter((name) => !variablesOf(english, id).includes(name));
      const lost = shownVariablesOf(english, id).filter((name) => !taken.includes(name));
      return [...added.map((name) => `${id} adds $${name}`), ...lost.map((name) => `${id} loses $${name}`)];
    });
    expect(faults).toEqual([]);
  });
});

/** A language that someone adds may be incomplete. These may not. */
const SHIPPED = { fr: ['fr'], es: ['es-ES', 'es-419'], 'pt-BR': ['pt-BR'], de: ['de'], ru: ['ru'] };

describe.each(Object.entries(SHIPPED))('%s', (language, locales) => {
  test('has every id of every English file in assets/locales', () => {
    const missing = ENGLISH.filter(({ folder }) => folder.startsWith('assets')).flatMap(({ folder, ids }) => {
      const translation = FILES.find((file) => file.folder === folder && file.language === language);
      return ids.filter((id) => !translation?.patterns.has(id)).map((id) => `${id} in ${folder}`);
    });
    expect(missing).toEqual([]);
  });

  test('serves its Discord locales', () => {
    expect(locales.map(languageOf)).toEqual(locales.map(() => language));
  });
});

test('each language has a name, and Discord locales that no other has', () => {
  for (const { path, ids } of FILES.filter(({ folder }) => folder === 'assets/locales')) {
    expect(ids, path).toEqual(expect.arrayContaining(['language-name', 'discord-locales']));
  }
  const locales = LANGUAGES.flatMap(discordLocalesOf);
  expect(locales).toEqual([...new Set(locales)]);
});

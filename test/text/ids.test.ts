import { describe, expect, test } from 'vitest';
import { ENGLISH, referencesOf, variablesOf } from './folders.js';
import { CALLS, ownFolder, SOURCES, templatesOf } from './source.js';

const SHARED = ['assets/locales', 'assets/locales/sdk'];
/** These read a game's optional ids, such as `played`. */
const READS_GAMES = /^src\/(sdk|discord\/interactions\/game-commands)\//;

const plain = (word) => word.toLowerCase().replace(/[-_]/g, '');
/** What fills a template must be a word of the source, however it is cased there. */
const WORDS = new Set(SOURCES.flatMap(({ code }) => code.match(/[\w-]+/g).map(plain)));

describe.each(ENGLISH.map((file) => [file.path, file]))('%s', (_, file) => {
  const calls = CALLS.filter(({ folder }) => folder === file.folder);

  test('has each id that the source asks for', () => {
    const missing = calls.flatMap(({ path, ids, templates }) =>
      [
        ...ids.filter((id) => !file.patterns.has(id)),
        ...templates.filter((template) => !file.ids.some((id) => template.test(id))),
      ].map((id) => `${id} in ${path}`),
    );
    expect(missing).toEqual([]);
  });

  test('is given its variables, where a call spells them out', () => {
    const spelt = calls.filter(({ values = '{}' }) => values.startsWith('{') && !values.includes('...'));
    const missing = spelt.flatMap(({ path, ids, values = '' }) =>
      ids.flatMap((id) =>
        variablesOf(file, id)
          .filter((name) => !new RegExp(`[{,]\\s*'?${name}'?\\s*[:,}]`).test(values))
          .map((name) => `$${name} of ${id} in ${path}`),
      ),
    );
    expect(missing).toEqual([]);
  });

  test('has no id that is unused', () => {
    const readers = SOURCES.filter(
      (source) =>
        SHARED.includes(file.folder) ||
        ownFolder(source) === file.folder ||
        READS_GAMES.test(source.path) ||
        calls.some(({ path }) => path === source.path),
    );
    const code = readers.map((source) => source.code).join('\n');
    const named = new Set([...referencesOf(file.resource), ...(code.match(/(?<=')[a-z][\w.-]*(?=')/g) ?? [])]);
    const templates = templatesOf(code);
    const fills = (id, template) =>
      template
        .exec(id)
        ?.slice(1)
        .every((word) => WORDS.has(plain(word)));
    expect(file.ids.filter((id) => !named.has(id) && !templates.some((each) => fills(id, each)))).toEqual([]);
  });
});

test('the calls of each shipped folder are found', () => {
  const shipped = ENGLISH.map(({ folder }) => folder).filter((folder) => folder.startsWith('assets'));
  expect(CALLS.map(({ folder }) => folder)).toEqual(expect.arrayContaining(shipped));
});

import { describe, expect, test } from 'vitest';
import { QUICK_LANGUAGES } from '../support/languages.js';
import { server } from '../support/server.js';
import { FILES } from './folders.js';
import { CALLS } from './source.js';
import { ALT_TEXT, MESSAGE, NAME, testWholeIn } from './whole.js';

/** By the code that comes just before the call. */
const USES = [
  ['a button', /(\blabel: |\bbutton\(\s*(\w+\([^()]*\)|[\w.'-]+),\s*)$/, 80],
  ['a description or a choice', /\b(description|name): $/, 100],
  ['a placeholder', /\bplaceholder(:| =) $/, 150],
  ['a picture’s description', /\baltText: $/, ALT_TEXT],
];

/** With the longest wording at each choice, and `filler` characters for each value. */
function longest(file, node, filler) {
  const measure = (child) => longest(file, child, filler);
  switch (node?.type) {
    case 'Pattern':
      return node.elements.reduce((sum, element) => sum + measure(element), 0);
    case 'TextElement':
    case 'StringLiteral':
      return node.value.length;
    case 'Placeable':
      return measure(node.expression);
    case 'SelectExpression':
      return Math.max(...node.variants.map(({ value }) => measure(value)));
    case 'MessageReference':
      return measure(file.patterns.get([node.id.name, node.attribute?.name].filter(Boolean).join('.')));
    default:
      return filler;
  }
}

describe.each(FILES.map((file) => [file.path, file]))('%s', (_, file) => {
  test('has no text too long for a message', () => {
    expect(file.ids.filter((id) => longest(file, file.patterns.get(id), NAME) > MESSAGE)).toEqual([]);
  });

  test.each(USES)('has no text too long for %s', (_use, before, limit) => {
    const calls = CALLS.filter((call) => call.folder === file.folder && before.test(call.before));
    // An id that some call spells out is not taken for one that a template makes.
    const made = file.ids.filter((id) => !CALLS.some(({ ids }) => ids.includes(id)));
    const used = calls.flatMap(({ ids, templates }) => [
      ...ids,
      ...made.filter((id) => templates.some((template) => template.test(id))),
    ]);
    // These hold numbers, cards and squares, and no names.
    expect(used.filter((id) => longest(file, file.patterns.get(id), 6) > limit)).toEqual([]);
  });
});

/** As Discord counts it: each name, description and choice at its longest translation. */
function sizeOf(part) {
  const widest = (field) =>
    Math.max(
      ...[part[field] ?? '', ...Object.values(part[`${field}_localizations`] ?? {})].map(({ length }) => length),
    );
  const own = widest('name') + widest('description') + String(part.value ?? '').length;
  return [...(part.options ?? []), ...(part.choices ?? [])].reduce((sum, child) => sum + sizeOf(child), own);
}

test('each command is described in every language, within 8,000 characters', async () => {
  const { commands } = (await server()).discord;
  const locales = ['fr', 'es-ES', 'es-419', 'pt-BR', 'de', 'ru'];
  expect(commands.length).toBeGreaterThan(0);
  for (const command of commands) {
    expect(Object.keys(command.description_localizations), command.name).toEqual(expect.arrayContaining(locales));
    expect(sizeOf(command), command.name).toBeLessThanOrEqual(8000);
  }
});

testWholeIn(QUICK_LANGUAGES);

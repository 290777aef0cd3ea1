import { expect, test } from 'vitest';
import { decodeText } from '../src/i18n/decode.js';

const UTF_16 = {
  'UTF-16 LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(text, 'utf16le').swap16(),
};
const named = (name) => `function getClientName() {\r\n  return '${name}';\r\n}\n`;

test.each(['Pièces: 塔 🎲', named('Zoé'), named('🎲'), named('塔'), ''])(
  '%j is read from UTF-8 and marked UTF-16',
  (text) => {
    expect(decodeText(Buffer.from(text))).toBe(text);
    for (const encode of [Buffer.from, ...Object.values(UTF_16)])
      expect(decodeText(encode(`\uFEFF${text}`))).toBe(text);
  },
);

test.each(Object.entries(UTF_16))('Latin text in %s with no mark reads once its NULs are dropped', (_, encode) => {
  expect(decodeText(encode(named('Zoé'))).replaceAll('\0', '')).toBe(named('Zoé'));
});

test('Windows-1252 is read', () => {
  expect(decodeText(Buffer.from(named('\x93\xe9\x85\x80\xa0\x9f'), 'latin1'))).toBe(named('“é…€\u00a0Ÿ'));
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../src/i18n/decode.js';

const ENCODERS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-16 LE': (text) => Buffer.from(text, 'utf16le'),
  'UTF-16 BE': (text) => Buffer.from(text, 'utf16le').swap16(),
};

test.each(Object.entries(ENCODERS))('%s is read with or without its mark', (_, encode) => {
  for (const mark of ['', '\uFEFF']) {
    expect(decodeText(encode(`${mark}Pièces: 塔 🎲\r\nA\rB\n`))).toBe('Pièces: 塔 🎲\nA\nB\n');
  }
});

test('what is not UTF-8 is Windows-1252', () => {
  expect(decodeText(Uint8Array.of(0x93, 0xe9, 0x85, 0x80, 0xa0, 0x9f))).toBe('“é…€\u00a0Ÿ');
  expect(decodeText(Uint8Array.of(0xef, 0xbb, 0xbf, 0xe9))).toBe('é');
});

test('any bytes give text with plain line ends', () => {
  expect(decodeText(new Uint8Array())).toBe('');
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => !/\r|^\uFEFF/.test(decodeText(bytes))),
    { seed: 1 },
  );
});

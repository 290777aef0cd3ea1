import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hasGlyph } from '../../src/drawing/font.js';
import { drawableName } from '../../src/drawing/names.js';
import { fitText, textWidth, wrapText } from '../../src/drawing/text.js';

const anyText = fc.oneof(fc.string({ unit: 'binary', maxLength: 32 }), fc.string({ unit: 'grapheme', maxLength: 32 }));

test.each(['Zoë', 'Łukasz Ğ', 'Nguyễn Thị', 'Жанна', 'Ωμέγα', '**@everyone**', 'W'.repeat(32)])(
  '%s is kept',
  (name) => {
    expect(drawableName(name, 'user')).toBe(name);
  },
);

test.each([
  ['Mia 🌻', 'Mia'],
  ['J ❤️‍🔥', 'J'],
  ['꧁༒Mia༒꧂', 'Mia'],
  ['[🌻] Mia', 'Mia'],
  ['田中 Taro', 'Taro'],
  ['𝓐𝓷𝓷', 'Ann'],
  ['Ｍｉａ', 'Mia'],
  ['a\nb', 'a b'],
  ['a\u202eb', 'ab'],
  ['x\u0301\u0302\u0303', 'x'],
])('%j is drawn as %s', (name, drawn) => {
  expect(drawableName(name, 'user')).toBe(drawn);
});

test.each(['🎲', '🎲_🎲', '山田', '山田2', 'محمد', '\u200b', '\u3164', '\u2800', ' ', '', '\ud800'])(
  '%j gives way to the username',
  (name) => {
    expect(drawableName(name, 'user')).toBe('user');
  },
);

test('accents are joined, spaces tidied, and an undrawable username is no box either', () => {
  expect(drawableName(' Zoe\u0308\u00a0 B ', 'user')).toBe('Zoë B');
  expect(drawableName('山', '山bot')).toBe('bot');
  expect(drawableName('山', '山')).toBe('?');
});

test('any name comes out drawable and fits its room', () => {
  const property = fc.property(anyText, anyText, fc.integer({ min: 40, max: 400 }), (display, username, room) => {
    const { text, size } = fitText(drawableName(display, username), 30, room);
    expect(text).not.toBe('');
    expect([...text].every(hasGlyph)).toBe(true);
    expect(textWidth(text, size)).toBeLessThanOrEqual(room);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('text shrinks before it is cut', () => {
  expect(fitText('Ann', 30, 200)).toEqual({ text: 'Ann', size: 30 });
  expect(fitText('Maximilienne', 30, textWidth('Maximilienne', 25.5))).toEqual({ text: 'Maximilienne', size: 25 });
  expect(fitText('W'.repeat(32), 30, 200)).toEqual({ text: expect.stringMatching(/^W{8,}…$/), size: 23 });
});

test('lines break between words', () => {
  expect(wrapText('one two three', 20, textWidth('one two', 20))).toEqual(['one two', 'three']);
});

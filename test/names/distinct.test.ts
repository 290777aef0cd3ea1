import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messageNameAmong, pictureNames, plainNames } from '../../src/discord/messages/names.js';
import { hasGlyph } from '../../src/drawing/font.js';
import { fitText } from '../../src/drawing/text.js';
import { NOBODY } from '../../src/manager/members/players.js';

const member = (name, username, alias = undefined) => ({ id: username, name, username, alias });
const COMPUTER = { id: '', name: 'Hard bot', username: 'Hard bot', level: 'hard' };

test('names that differ are left alone', () => {
  const players = [member('Kim', 'kim1'), member('Tim', 'tim1'), COMPUTER, NOBODY];
  for (const names of [plainNames, pictureNames]) expect(names(players)).toEqual(['Kim', 'Tim', 'Hard bot', '???']);
});

test.each([
  ['Kim', 'Kim'],
  ['Kim', 'KIM'],
  ['Kim', 'K\u200bim'],
  ['Kim', 'K i m'],
  ['Kim', 'Кim'],
  ['Kim', 'Kirn'],
  ['Kim', '𝐊𝐢𝐦'],
  ['Kim', 'Kim 🌻'],
  ['Ким', 'КИМ'],
  ['Bill', 'BiII'],
  ['Zoé', 'Zoe\u0301'],
])('%j and %j are each followed by their account', (one, other) => {
  const players = [member(one, 'lee'), member(other, 'park')];
  expect(plainNames(players)).toEqual([`${one} (lee)`, `${other} (park)`]);
  expect(pictureNames(players)).toEqual([`${one} (lee)`, expect.stringMatching(/ \(park\)$/)]);
});

test.each(['Hard bot', 'HARD BOT 🤖', 'Bot difficile', '???'])('a member called %s never passes for it', (name) => {
  const eve = member(name, 'eve');
  expect(plainNames([eve])).toEqual([`${name} (eve)`]);
  expect(plainNames([eve, COMPUTER, NOBODY])).toEqual([`${name} (eve)`, 'Hard bot', '???']);
  expect(pictureNames([eve, COMPUTER])).toEqual([expect.stringContaining('eve'), 'Hard bot']);
});

test.each(['', ' ', '\u200b', '\u3164', '\u2800\u2800', '\u0301', '\ufe0f'])('%j looks blank', (name) => {
  for (const names of [plainNames, pictureNames]) {
    expect(names([member(name, 'eve')])).toEqual(['eve']);
    expect(names([member('Eve', 'eve2', name)])).toEqual(['Eve']);
  }
});

test('a picture has the account of a name that it cannot draw', () => {
  const players = [member('Mia 🌻', 'mia_k'), member('山田', 'yamada'), member('🎲🎲', 'dice')];
  expect(plainNames(players)).toEqual(['Mia 🌻', '山田', '🎲🎲']);
  expect(pictureNames(players)).toEqual(['Mia', 'yamada', 'dice']);
});

test('names that differ only where a picture cuts them', () => {
  const slayers = (...accounts) => accounts.map((account, index) => member(`The Dragon Slayer ${index + 1}`, account));
  expect(plainNames(slayers('ann', 'bob'))).toEqual(['The Dragon Slayer 1', 'The Dragon Slayer 2']);
  expect(pictureNames(slayers('ann', 'bob'))).toEqual(['ann', 'bob']);
  expect(pictureNames(slayers('thedragonslayer1', 'thedragonslayer2'))).toEqual(['The …er 1', 'The …er 2']);
});

test('a hero is followed by its player', () => {
  expect(plainNames([member('Ann', 'ann', 'Bob')])).toEqual(['Bob (Ann)']);
  expect(pictureNames([member('Ann', 'ann', 'Bob')])).toEqual(['Bob']);
  expect(pictureNames([member('Ann', 'ann1', '勇者')])).toEqual(['Ann']);
});

test('a copy of a longer form changes too, and numbers are the last resort', () => {
  const copied = [member('Kim', 'lee'), member('Kim', 'park'), member('Kim (lee)', 'eve')];
  expect(plainNames(copied)).toEqual(['#1 Kim (lee)', 'Kim (park)', 'Kim (lee) (eve)']);
  expect(plainNames([member('Kim', 'kim1'), member('Kim', 'kiml')])).toEqual(['#1 Kim (kim1)', '#2 Kim (kiml)']);
  expect(plainNames([NOBODY, NOBODY])).toEqual(['#1 ???', '#2 ???']);
});

test('a player is not their own namesake', () => {
  const [lee, park] = [member('Kim', 'lee'), member('Kim', 'park')];
  expect(messageNameAmong(lee, [{ ...lee }, undefined, lee])).toBe('**Kim**');
  expect(messageNameAmong(lee, [park, park])).toBe('**Kim \\(lee\\)**');
  expect(messageNameAmong(COMPUTER, [COMPUTER, lee])).toBe('**Hard bot**');
});

test('any six players have six names, in text and in the narrowest panel', () => {
  const parts = fc.constantFrom(
    'Kim',
    'KIM',
    ' ',
    '\u200b',
    '🌻',
    '山',
    'W'.repeat(12),
    '(a)',
    '#1 ',
    '???',
    'Hard bot',
  );
  const name = fc.oneof(
    fc.array(parts, { maxLength: 2 }).map((chosen) => chosen.join('')),
    fc.string({ unit: 'binary', maxLength: 16 }),
  );
  const account = fc.constantFrom('a', 'b', 'kim', 'kim1', 'kiml', 'hardbot', `${'w'.repeat(31)}a`, 'w'.repeat(32));
  const members = fc.uniqueArray(fc.tuple(name, account), { selector: ([, id]) => id, maxLength: 4 });
  const others = fc.array(fc.constantFrom(COMPUTER, NOBODY), { maxLength: 2 });
  const property = fc.property(members, others, (named, rest) => {
    const players = [...named.map(([shown, id]) => member(shown, id)), ...rest];
    const drawn = pictureNames(players).map((each) => fitText(each, 30, 140).text);
    expect([...drawn.join('')].every(hasGlyph)).toBe(true);
    for (const names of [plainNames(players), drawn]) {
      const seen = names.map((each) => each.toLowerCase().replace(/[\s\u200b]/g, ''));
      expect(new Set(seen).size).toBe(players.length);
      expect(seen).not.toContain('');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

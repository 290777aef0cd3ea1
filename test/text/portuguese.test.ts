import { expect, test } from 'vitest';
import { readMove } from '../../src/games/maze/typed.js';
import { languageOf, shippedText } from '../../src/i18n/text.js';

test('Discord’s pt-BR gets Portuguese, in which only 1 is singular', () => {
  const beans = (count) => shippedText('beans')(languageOf('pt-BR'), 'booking-beans', { count });
  expect([0, 1, 2].map(beans)).toEqual(['0 feijões', '1 feijão', '2 feijões']);
  expect(shippedText('standings')('pt-BR', 'decimal', { value: 2.5 })).toBe('2,5');
});

test.each([
  ['l', 'east'],
  ['vá para o leste', 'east'],
  ['para o oeste', 'west'],
  ['ao sul', 'south'],
  ['vers l’ouest', 'west'],
  ['va o', 'west'],
])('in the maze, "%s" is %s, though its articles are initials too', (typed, direction) => {
  expect(readMove(typed, 'pt-BR')).toEqual(readMove(direction));
});

test.each(['nordeste', 'noroeste', 'sudeste', 'sudoeste', 'n o'])('in the maze, "%s" is a diagonal', (typed) => {
  expect(readMove(typed, 'pt-BR')).toEqual(readMove('north-east'));
});

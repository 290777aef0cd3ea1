import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseDelay } from '../../src/discord/interactions/delay.js';
import { readSquare } from '../../src/games/battleship/typed.js';
import { readCard as bloxCard, readOrigin } from '../../src/games/blox/rules/spelling.js';
import { text as blox } from '../../src/games/blox/text.js';
import { text as maze } from '../../src/games/maze/text.js';
import { couldMean, readMove } from '../../src/games/maze/typed.js';
import { KINDS } from '../../src/games/points/rules/cards.js';
import { text as points } from '../../src/games/points/text.js';
import { readCard as pointsCard } from '../../src/games/points/typed.js';
import { holdsText, isSameText } from '../../src/i18n/plain.js';
import { LANGUAGES, shippedText } from '../../src/i18n/text.js';
import { DAY, HOUR, MINUTE } from '../../src/manager/time.js';

const LETTERS = { north: 'N', south: 'S', east: 'E', west: 'W' };
const UNITS = { minutes: MINUTE, hours: HOUR, days: DAY, weeks: 7 * DAY };
const tournament = shippedText('tournament');

const way = (typed, language) => readMove(typed, language).value?.direction;

/** The ways in which people and their keyboards write the same thing. */
const HABITS = [
  (word) => word.toUpperCase(),
  (word) => word.toLowerCase(),
  (word) => word.normalize('NFD'),
  (word) => word.normalize('NFD').replace(/\p{M}/gu, ''),
  (word) => word.replaceAll('ü', 'ue').replaceAll('ß', 'ss').replaceAll('ё', 'е'),
  (word) => ` ${word} `,
];

/** Every entry is tried, each with some habits. */
function expectRead(entries, read) {
  expect(entries.length).toBeGreaterThan(0);
  const holds = (habits) => {
    const typed = entries.map(([word]) => habits.reduce((written, habit) => habit(written), word));
    expect(typed.map((word) => [word, read(word)])).toEqual(typed.map((word, index) => [word, entries[index][1]]));
  };
  fc.assert(fc.property(fc.shuffledSubarray(HABITS), holds), { seed: 1, numRuns: 15 });
}

describe.each(LANGUAGES)('in %s', (language) => {
  const directions = Object.keys(LETTERS);

  test('the maze reads, and goes on suggesting, each direction as it shows it', () => {
    const shown = directions.flatMap((direction) =>
      ['bearing', 'initial', 'towards'].map((id) => [maze(language, `${id}-${direction}`), direction]),
    );
    expectRead(shown, (typed) => way(typed, language));
    for (const direction of directions) {
      const word = maze(language, `bearing-${direction}`);
      for (let end = 0; end <= word.length; end++) {
        expect(couldMean(word.slice(0, end), direction, language), word.slice(0, end)).toBe(true);
      }
    }
    const diagonals = ['north-east', 'north-west', 'south-east', 'south-west'];
    const refused = diagonals.map((diagonal) => [maze(language, `bearing-${diagonal}`), 'diagonal']);
    expectRead(refused, (typed) => readMove(typed, language).refusal?.why);
  });

  test('a Blox card is read by its code, its initial and its words', () => {
    const cards = Object.entries(LETTERS).flatMap(([direction, letter]) =>
      [letter, maze(language, `initial-${direction}`), ...blox(language, `typed-${direction}`).split(',')].flatMap(
        (word) => [`${word}3`, `3 ${word}`].map((typed) => [typed, `${letter}3`]),
      ),
    );
    expectRead(cards, (typed) => bloxCard(typed, language));
  });

  test('a card of 1000 points is read by its names, whatever the typist speaks', () => {
    const names = KINDS.flatMap((card) =>
      ['card', 'nicknames']
        .flatMap((id) => points(language, `${id}-${card.toLowerCase()}`).split(','))
        .map((name) => [name, card]),
    );
    for (const typist of [language, 'en']) expectRead(names, (typed) => pointsCard(typed, typist));
  });

  test('a delay is read in each unit', () => {
    const delays = Object.entries(UNITS).flatMap(([unit, length]) =>
      tournament(language, `delay-${unit}`)
        .split(' ')
        .flatMap((word) => [`2${word}`, `2 ${word}.`].map((typed) => [typed, 2 * length])),
    );
    expectRead(delays, (typed) => parseDelay(typed, language));
  });

  test('a Cyrillic letter is the square or the card that it stands for', () => {
    const rows = [...'авбсдефгнхий'].map((letter, index) => [letter, 'abbcdefghxij'[index]]);
    const squares = (read) => rows.map(([letter, latin]) => [`${letter}7`, read(`${latin}7`)]);
    // Without its breve, й is another letter.
    expectRead(squares(readSquare).slice(0, -1), readSquare);
    expectRead(squares(readOrigin).slice(0, -1), readOrigin);
    expect([readSquare('с7'), readSquare('Й10')]).toEqual([26, 99]);
    expect([bloxCard('Е2', language), way('Е', language)]).toEqual(['E2', 'east']);
    expect(['А1', 'р2', 'А2 прокол', 'P1 зеленый свет'].map((typed) => pointsCard(typed, language))).toEqual([
      'A1',
      'P2',
      'A2',
      'P1',
    ]);
  });

  test('O is east in German alone, and a Latin square is never a card', () => {
    expect([way('o', language), bloxCard('O2', language)]).toEqual(language === 'de' ? ['east', 'E2'] : ['west', 'W2']);
    expect(['с3', 'в3', 'c3', 'b3'].map((typed) => bloxCard(typed, language))).toEqual([
      'N3',
      'E3',
      undefined,
      undefined,
    ]);
  });

  test('a filler that is also an initial is skipped only before a word', () => {
    const typed = ['à l’ouest', 'para o norte', 'vers le sud', 'n o'];
    expect(typed.map((each) => way(each, language))).toEqual(['west', 'north', 'south', undefined]);
  });
});

test.each(['en', 'fr'])('no other language changes what is typed in %s', (language) => {
  const words = {
    north: 'n north nord up haut',
    south: 's south sud down bas',
    east: 'e east est right droite',
    west: 'w o west ouest left gauche',
  };
  const entries = Object.entries(words).flatMap(([direction, list]) =>
    list.split(' ').map((word) => [word, direction]),
  );
  const fillers = fc.subarray('go to the va aller vers le la l à au en'.split(' '));
  const holds = ([word, direction], before, after) => {
    expect(way([...before, word, ...after].join(' '), language)).toBe(direction);
    expect(bloxCard(`${word} 2`, language)).toBe(`${LETTERS[direction]}2`);
  };
  fc.assert(fc.property(fc.constantFrom(...entries), fillers, fillers, holds), { seed: 1, numRuns: 300 });
});

test('a search ignores accents and the way an umlaut is written', () => {
  expect([isSameText('Grüße', 'GRUESSE'), isSameText('Mueller', 'müller'), isSameText('Пётр', 'петр')]).not.toContain(
    false,
  );
  expect([holdsText('Jürgen', 'juer'), holdsText('Jürgen', 'jur'), isSameText('Sue', 'Su')]).toEqual([
    true,
    true,
    false,
  ]);
});

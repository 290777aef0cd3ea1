import { expect, test } from 'vitest';
import { playContest, tryProgram } from '../../src/beans/engine/match/index.js';
import { shipped } from '../../src/beans/engine/programs.js';
import { program } from '../beans/sandbox-programs.js';

const CATCHER = program('try { move("up") } catch (error) { if (getIdAtPos(...getPos()) === 0) log(error.message) }');
const SOURCES = [shipped('house'), CATCHER, program('for (;;);'), 'function initGame() {}'];

function playIn(language) {
  const pictures = language && { language, maxBytes: 0 };
  const entrants = SOURCES.map((source) => ({ source }));
  return playContest({ seed: 'test', size: 'small', turns: 100, entrants, pictures });
}

test('the notes of a log follow the match’s language, and nothing that a program sees does', async () => {
  const [english, french] = [(await playIn()).peoples, (await playIn('fr')).peoples];
  expect(english[0].score).toBeGreaterThan(0);
  expect(french.map(({ score }) => score)).toEqual(english.map(({ score }) => score));
  expect(english[1].log[0]).toContain('move(x, y, z, n) expects');
  expect(french[1].log[0]).toBe(english[1].log[0]);
  expect(english[2].log[0]).toMatch(/^Turn 0, sphere 0, line \d+: The program used up its \d+ steps a turn/);
  expect(french[2].log[0]).toMatch(/^Tour 0, sphère 0, ligne \d+ : Le programme a épuisé ses \d+ pas par tour/);
  expect(english[3].log.at(-1)).toBe(
    'At the start: The program must define playTurn(). The people is inert from here on.',
  );
  expect(french[3].log.at(-1)).toBe(
    'Au départ : Le programme doit définir playTurn(). Le peuple est désormais inerte.',
  );
});

test('a trial gives its cause in the language asked for', async () => {
  expect((await tryProgram(program('for (;;);'), 'fr')).detail).toContain('Le programme a épuisé');
});

import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import game from '../../examples/four-in-a-row/index.js';
import { packagePath } from '../../src/package.js';
import { checkGame } from '../../src/sdk/index.js';
import { Random } from '../../src/sdk/random.js';

const { rules, computer } = game;
const folder = packagePath('examples/four-in-a-row');
const sources = readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith('.js'))
  .map((name) => readFileSync(`${folder}/${name}`, 'utf8'))
  .join('');

const after = (moves) => [...moves].reduce((state, move) => rules.play(state, state.turn, move).value, rules.setup());

test('the example takes at most 200 lines, as the formatter leaves them', () => {
  expect(sources.match(/\n/g).length).toBeLessThanOrEqual(200);
  expect(sources).not.toContain('biome-ignore');
});

test('it imports only the SDK and its own files', () => {
  const imported = [...sources.matchAll(/from '(.+)'/g)].map(([, name]) => name);
  expect(new Set(imported.filter((name) => !name.startsWith('./')))).toEqual(new Set(['tourelle/sdk']));
});

test('it passes the shared tests', () => {
  expect(checkGame(game, { seeds: ['a', 'b', 'c'] })).toHaveLength(3);
});

test.each([
  ['across', '1122334', [1, 2], 4],
  ['down', '12121232', [2, 1], 4],
  ['rising', '12234334544', [1, 2], 4],
  ['falling', '76654554344', [1, 2], 4],
  ['five long', '112244553', [1, 2], 5],
  ['absent from a full board', '121212212121343434434343565656656565777777', [1, 1], undefined],
])('a line that is %s ends the match', (_, moves, ranks, length) => {
  expect(rules.outcome(after(moves.slice(0, -1)))).toBeUndefined();
  expect([rules.outcome(after(moves)), after(moves).line?.length]).toEqual([{ ranks }, length]);
});

test('a full column is refused', () => {
  const { refusal } = rules.play(after('111111'), 0, '1');
  expect(game.words.refusal(refusal, 'en')).toBe('Column 1 has no room. Choose another.');
});

test('every level takes a win, and all but the first block one', () => {
  const choices = (moves) => computer.levels.map((level) => computer.choose(after(moves), level, new Random('a'), 1));
  expect(choices('171717')).toEqual(['1', '1', '1']);
  expect(choices('17161').slice(1)).toEqual(['1', '1']);
});

test.each([
  ['careful', 'beginner'],
  ['sharp', 'careful'],
])('%s beats %s', (strong, weak) => {
  const ranks = [0, 1, 0, 1, 0, 1].map((seat, round) => {
    const random = new Random('duel', round);
    let state = rules.setup();
    while (!rules.outcome(state)) {
      const move = computer.choose(state, state.turn === seat ? strong : weak, random, 1);
      state = rules.play(state, state.turn, move).value;
    }
    return rules.outcome(state).ranks[1 - seat];
  });
  expect(ranks.filter((rank) => rank === 2).length).toBeGreaterThanOrEqual(4);
});

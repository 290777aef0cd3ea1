import { expect, test } from 'vitest';
import { go, rules } from '../../src/games/maze/rules/index.js';
import { bearingOf } from '../../src/games/maze/rules/spots.js';
import { couldMean, readMove } from '../../src/games/maze/typed.js';
import { words } from '../../src/games/maze/words.js';
import { after, shown } from './example.js';

const growling = (moves) => rules.view(after(moves), 0).rooms.flatMap(({ x, y, growl }) => (growl ? `${x},${y}` : []));

test('a locked door is refused, with the doors that are not', () => {
  const { refusal } = rules.play(after(''), 0, go('west'));
  expect(words.refusal(refusal, 'en')).toMatch(/west door is locked.*south or east\.$/);
  expect(words.refusal(refusal, 'fr')).toMatch(/porte ouest est verrouillée.*vers le sud ou vers l’est\.$/);
});

test('a one-way door shows beforehand, and locks behind', () => {
  expect(rules.view(after('eee'), 0).rooms.at(-1).doors).toEqual({
    north: 'oneWay',
    south: 'locked',
    east: 'locked',
    west: 'open',
  });
  expect(words.score(...shown(after('eee')))).toContain('Will lock behind: north.');
  expect(words.lastMove(...shown(after('eeen')))).toBe('**Ann** goes north. The door locks behind.');
  expect(rules.play(after('eeen'), 0, go('south')).refusal.why).toBe('locked');
});

test('a monster costs 40 hit points, once', () => {
  expect(['e', 'ee', 'eewe'].map((moves) => after(moves).hp)).toEqual([100, 60, 60]);
});

test('a growl is remembered until a fight next door, and heard again only from the room itself', () => {
  expect(['', 'e', 'en', 'ee', 'eew'].map(growling)).toEqual([[], ['1,0'], ['1,0'], [], ['1,0']]);
  expect(growling('eewsn')).toEqual(['1,1']);
});

test('the hint is a pure direction only in the exit’s row or column', () => {
  const around = [-2, 0, 5].flatMap((y) => [-1, 0, 3].map((x) => bearingOf({ x: 0, y: 0 }, { x, y })));
  expect(around.join()).toBe('north-west,north,north-east,west,,east,south-west,south,south-east');
  expect(words.score(...shown(after('')))).toContain('**north-east**');
  expect(words.score(...shown(after('en'), 'fr'))).toContain('La sortie est **à l’est**.');
});

test.each([
  ['eneee', 100, 1, /Congratulations! No way out was shorter/],
  ['eweneee', 100, 1, /Congratulations! The best way out takes 5 steps/],
  ['eeene', 41, 1, /Congratulations/],
  ['ee', 40, 2, /no hit points are left/],
  ['eewse', 100, 2, /no hit points are left/],
  ['s', 100, 2, /It is a trap/],
])('%s with %i hit points ends the game', (moves, hp, rank, said) => {
  const state = after(moves, { hp });
  expect(rules.outcome(state)).toEqual({ ranks: [rank] });
  expect(words.lastMove(...shown(state))).toMatch(said);
  expect(rules.play(state, 0, go('west')).refusal).toEqual({ why: 'over' });
});

test('a walk ends at 500 steps, and the last of them may still reach the exit', () => {
  const pacing = (steps) => 'ew'.repeat(steps / 2);
  expect(rules.outcome(after(`${pacing(498)}e`))).toBeUndefined();
  const tired = after(pacing(500));
  expect(rules.outcome(tired)).toEqual({ ranks: [2] });
  expect(words.lastMove(...shown(tired))).toMatch(/500 steps, and no hero can walk further/);
  const wounded = { ...tired, last: { ...tired.last, fought: true } };
  expect(words.lastMove(...shown(wounded))).toMatch(/40 hit points.*500 steps/);
  expect(rules.play(tired, 0, go('east')).refusal).toEqual({ why: 'over' });

  const besideExit = after('enee');
  const late = { ...besideExit, path: [...after(pacing(494)).path, ...besideExit.path] };
  expect(late.path).toHaveLength(500);
  expect(rules.play(late, 0, go('east')).value.ending).toBe('escaped');
});

test('the text form fills in, and the export of a finished game has the whole maze and both paths', () => {
  expect(words.textBoard(...shown(after('en')))).toContain(
    ['    [@]- ?', '     |', '[E]-[!]- ?', ' v   |', ' ?   ?'].join('\n'),
  );
  const file = words.exported(...shown(after('s')));
  expect(file).toContain(
    ['    ( )-( )-( )-(*)', '     |       ^', '(E)-( )-[M]-[ ]', ' v   |', '[@] [M]-[M]', ' |', '[#]'].join('\n'),
  );
  expect(file).toContain('Path: S\n\nBest path: E N E E E\n');
});

test.each(['e', 's', 'eewse', 'eneee'])('the daily maze shows no unvisited room after %s', (moves) => {
  const state = after(moves, { daily: true });
  for (const viewer of [0, 'spectator']) {
    const { rooms, best } = rules.finalView(state, viewer);
    expect(new Set(rooms.map(({ x, y }) => `${x},${y}`))).toEqual(new Set(state.path.map(({ x, y }) => `${x},${y}`)));
    expect(best).toBeUndefined();
  }
});

test.each([
  ['north', ['N', ' North ', 'nord', 'UP', 'en haut', 'vers le nord', '⬆️', 'ｎ']],
  ['south', ['s', 'Sud', 'down', 'bas', 'go south!', '↓']],
  ['east', ['e', 'à l’est', "l'Est", 'right', 'à droite', '➡️']],
  ['west', ['W', 'o', 'Ouest', 'left', 'a gauche', 'to the west']],
])('%s is read however it is typed', (direction, spellings) => {
  for (const typed of spellings) expect(readMove(typed).value, typed).toEqual(go(direction));
});

test('anything else is refused, and half a word is completed', () => {
  const why = (typed) => readMove(typed).refusal.why;
  expect(new Set(['north-east', 'SO', 'nord ouest'].map(why))).toEqual(new Set(['diagonal']));
  expect(new Set(['', 'd', 'north 2', '@everyone', 'constructor'].map(why))).toEqual(new Set(['no-such-direction']));
  expect(['', 'ou', 'Gau', 'no'].map((typed) => couldMean(typed, 'west'))).toEqual([true, true, true, false]);
});

import { expect, test } from 'vitest';
import { maze } from '../../src/games/maze/index.js';
import { directionsOf } from '../../src/games/maze/rules/sketch.js';
import { beyond, findAt, roomAt } from '../../src/games/maze/rules/spots.js';
import { Random } from '../../src/sdk/random.js';
import { reviewed, seenFrom } from '../review/seen.js';
import { after } from './example.js';
import { kit } from './kit.js';
import { careful, reckless, walk } from './walkers.js';

const { rules } = maze;

function review(first, directions) {
  const moves = directions.map((direction) => [0, direction]);
  return reviewed(maze, seenFrom(maze, first, moves));
}
const example = (initials, options?) => review(after('', options), directionsOf(initials));

function walked(seed, walker, daily = false) {
  const states = walk(rules, rules.setup({ size: 'medium', hp: 100, daily }, new Random(seed)), walker);
  return { first: states[0], end: states.at(-1), directions: states.slice(1).map(({ last }) => last.direction) };
}

test('an arrow against the compass is a mistake, shown with the safe door', () => {
  const { findings, texts } = example('s');
  expect(findings.shown).toMatchObject([{ step: 1, kind: 'trap', safe: { direction: 'east', steps: 0 } }]);
  expect(texts[0]).toMatch(/trapped after 1 step\..*best way out takes 5 steps.*one real mistake/s);
  expect(texts[1]).toContain('The door to the east was safe');
});

test('a risk is no warning passed over when no safe door is known', () => {
  expect(example('ee').findings.shown).toEqual([]);
});

test('steps round known rooms are counted, and many of them are not called faultless', () => {
  expect(example('eneee').findings.wasted).toBe(0);
  expect(example('eweneee').findings.wasted).toBe(2);
  expect(example('ew'.repeat(10)).texts[0]).not.toContain('no real mistake');
});

test('a careful walker makes no mistake, and takes no bet', () => {
  for (let seed = 0; seed < 10; seed++) {
    const { first, directions } = walked(`careful ${seed}`, careful);
    expect(review(first, directions).texts).toEqual([expect.stringMatching(/no real mistake.*no needless risk/s)]);
  }
});

test('what a warning says is true of the maze, and a growl is judged by hit points and not by its result', () => {
  const seen = new Set();
  for (let seed = 0; seed < 40; seed++) {
    const { first, directions } = walked(`reckless ${seed}`, reckless);
    for (const { kind, view, safe, doors, wentWrong } of review(first, directions).findings.shown) {
      seen.add(`${kind} ${wentWrong}`);
      expect(roomAt(first.maze.rooms, beyond(safe.room, safe.direction)).monster).toBe(false);
      if (kind === 'trap' || (kind !== 'arrow' && doors === 1)) expect(wentWrong).toBe(true);
      if (kind === 'growl' || kind === 'deadly') expect(kind === 'deadly').toBe(view.hp <= 40);
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['growl true', 'growl false', 'deadly true', 'arrow false']));
});

test.each([careful, reckless])('a daily review holds nothing of the rooms that were not visited', (walker) => {
  for (let seed = 0; seed < 5; seed++) {
    const { first, end, directions } = walked(`daily ${seed}`, walker, true);
    const result = review(first, directions);
    for (const spot of [...result.findings.map.rooms, ...(result.findings.map.best ?? [])])
      expect(findAt(end.path, spot)).toBeDefined();
    // Other doors could make a trap of a room that was none, so only the monsters and the outline change.
    const rooms = kit.permuteHidden(end, 0, new Random('other', seed)).maze.rooms.map((room) => {
      return { ...room, open: findAt(first.maze.rooms, room)?.open ?? [] };
    });
    expect(review({ ...first, maze: { ...first.maze, rooms } }, directions)).toEqual(result);
  }
});

test('a walk is judged alike whether or not its end shows the maze', () => {
  const judged = (daily) => {
    const { first, directions } = walked('reckless 1', reckless, daily);
    const { map, shown, ...counts } = review(first, directions).findings;
    return { ...counts, shown: shown.map(({ view, ...warning }) => warning) };
  };
  expect(judged(true)).toEqual(judged(false));
});

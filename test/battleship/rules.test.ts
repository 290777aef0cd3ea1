import { expect, test } from 'vitest';
import { followUps } from '../../src/games/battleship/rules/battle.js';
import { positionsOf, randomFleet } from '../../src/games/battleship/rules/fleet.js';
import { rules } from '../../src/games/battleship/rules/index.js';
import { makeSquare } from '../../src/games/battleship/rules/notation.js';
import { MAX_RESTARTS } from '../../src/games/battleship/rules/placing.js';
import { words } from '../../src/games/battleship/words.js';
import { Random } from '../../src/sdk/random.js';
import { after, attempt, battle, empty, STACKED, volley } from './positions.js';

const told = (state, seat, text) => words.refusal(attempt(state, seat, text).refusal, 'en');

test.each([
  [[], 'A1-B2', /A1 and B2 are not in line/],
  [[], 'A10-B1', /not in line/],
  [[], 'C3-C3', /No ship is 1 square long/],
  [[], 'A1-A6', /No ship is 6 squares long/],
  [['A1-A3', 'B1-B3'], 'C1-C3', /no ship of 3 squares left.*carrier \(5\), battleship \(4\), destroyer \(2\)\./],
  [['C1-C5'], 'A3-D3', /carrier is already on C3/],
  [STACKED, 'J1-J2', /All 5 ships/],
  [STACKED.slice(0, 4), 'ready', /Still to place: destroyer \(2\)/],
  [[], 'clear', /already empty/],
  [STACKED, 'A1', /until both fleets are ready/],
  [[...STACKED, 'ready'], 'random', /cannot be moved/],
])('after %j, %s is refused', (moves, move, reason) => {
  expect(told(after(empty(), 0, moves), 0, move)).toMatch(reason);
});

test('either end may come first', () => {
  expect(after(empty(), 0, ['E2-A2'])).toEqual(after(empty(), 0, ['A2-E2']));
});

test('random keeps the ships placed by hand, unless the fleet was complete', () => {
  const full = after(empty(), 0, ['A1-A2', 'random']);
  expect(full.harbours[0].ships.map(({ length }) => length)).toEqual([2, 5, 4, 3, 3]);
  expect(full.harbours[0].ships[0]).toEqual([0, 1]);
  expect(after(full, 0, ['random']).harbours[0].ships).not.toContainEqual([0, 1]);
});

test('starting over has a limit, which still lets the player get ready', () => {
  const state = after(empty(), 0, Array(MAX_RESTARTS + 1).fill('random'));
  for (const move of ['random', 'clear']) expect(told(state, 0, move)).toMatch(/50 times/);
  expect(rules.legalMoves(rules.view(state, 0))).toEqual([{ action: 'ready' }]);
});

test('the last ship of a random fleet is as likely in any free position', () => {
  const placed = after(empty(), 0, STACKED.slice(0, 4)).harbours[0].ships;
  const free = positionsOf(2).filter((ship) => !ship.some((square) => placed.flat().includes(square)));
  const random = new Random('uniform');
  const counts = new Map(free.map((ship) => [`${ship}`, 0]));
  for (let draw = 0; draw < free.length * 50; draw++) {
    const ship = `${randomFleet(random, placed)[4]}`;
    counts.set(ship, counts.get(ship) + 1);
  }
  const chiSquared = [...counts.values()].reduce((sum, count) => sum + (count - 50) ** 2 / 50, 0);
  expect(chiSquared).toBeLessThan(free.length + 4 * Math.sqrt(2 * free.length));
});

test('only the ready that starts the battle is public, and the challenger then fires', () => {
  const first = after(empty(), 1, ['random', 'ready']);
  const second = after(first, 0, ['random', 'ready']);
  expect([empty(), first, second].map(rules.waitingOn)).toEqual([[0, 1], [0], [0]]);
  expect([first, second].map((state) => rules.delivery({ action: 'ready' }, state))).toEqual(['private', 'post']);
  for (const viewer of [0, 'spectator']) expect(rules.view(first, viewer)).toEqual(rules.view(empty(), viewer));
});

test.each([false, true])('touching ships sink one by one (named: %s)', (named) => {
  const { shots } = volley(battle(named), ['J9', 'D1', 'E1', 'D2', 'E2']);
  expect(shots[0].map(({ answer }) => answer)).toEqual(['miss', 'hit', 'hit', 'hit', 'sunk']);
  expect(shots[0].at(-1)).toStrictEqual({ at: 41, answer: 'sunk', ...(named && { length: 2 }) });
});

test('a hit gives no extra turn, and a square is fired at once', () => {
  const state = after(battle(), 0, ['A1']);
  expect(told(state, 0, 'A2')).toMatch(/opponent’s turn/);
  expect(told(after(state, 1, ['A1']), 0, 'A1')).toMatch(/already fired at A1: hit/);
});

test('the last sinking wins, and only the final view shows the fleets', () => {
  const start = battle();
  const state = volley(start, start.harbours[1].ships.flat().map(makeSquare));
  expect([rules.outcome(state), rules.waitingOn(state)]).toEqual([{ ranks: [1, 2] }, []]);
  expect(rules.view(state, 'spectator').revealed).toBeUndefined();
  expect(rules.finalView(state, 'spectator').revealed).toEqual(state.harbours.map(({ ships }) => ships));
});

test('unnamed, a cruiser and a destroyer sunk on the same squares look the same', () => {
  const far = ['J1-J5', 'I1-I4', 'H1-H3'];
  const views = (named) =>
    [
      [...far, 'A1-A3', 'F1-F2'],
      [...far, 'A2-A3', 'A1-C1'],
    ].map((fleet) => rules.view(volley(battle(named, fleet), ['A1', 'A2', 'A3']), 0));
  expect(views(false)[0]).toEqual(views(false)[1]);
  expect(views(true).map(({ shots }) => shots[0][2].length)).toEqual([3, 2]);
});

test('followUps follow a line first, and never wrap round an edge', () => {
  const around = (...hits) => followUps(hits.map((at) => ({ at, answer: 'hit' }))).map(makeSquare);
  expect(around(9)).toEqual(['A9', 'B10']);
  expect(around(44, 45)).toEqual(['E4', 'E7', 'D5', 'D6', 'F5', 'F6']);
});

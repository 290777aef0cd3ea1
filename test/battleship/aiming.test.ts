import { expect, test } from 'vitest';
import { battleship } from '../../src/games/battleship/index.js';
import { winningSquares } from '../../src/games/battleship/rules/last-square.js';
import { makeSquare, parseSquare } from '../../src/games/battleship/rules/notation.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { unwrap } from '../../src/result.js';
import { assertFits } from '../../src/sdk/check/limits.js';
import { Random } from '../../src/sdk/random.js';
import { after, battle, empty, volley } from './positions.js';

const { rules, words, computer } = battleship;
const scene = { language: 'en', names: ['Ann', 'Bob'] };

/** Each turn of a battle between random fleets. Aimed shots finish ships in turn; wild ones leave many damaged. */
function turnsOf(game) {
  const random = new Random('aiming', game);
  let state = empty(game % 2 === 0);
  for (const seat of [0, 1])
    for (const action of ['random', 'ready']) state = unwrap(rules.play(state, seat, { action }, random));
  const turns = [];
  while (!rules.outcome(state)) {
    const [seat] = rules.waitingOn(state);
    const view = rules.view(state, seat);
    turns.push({ state, seat, view });
    const move = game % 3 ? computer.choose(view, 'normal', random, 1) : random.pick(rules.legalMoves(view));
    state = unwrap(rules.play(state, seat, move, random));
  }
  return turns;
}

const GAMES = Array.from({ length: 24 }, (_, game) => turnsOf(game));

function liveTaps(view, page?) {
  const rows = words.controls(view, { ...scene, page });
  const taps = rows.flatMap(({ buttons }) => buttons);
  const fits = rows.length <= (page ? 5 : 4) && rows.every(({ buttons }) => buttons?.length <= 5);
  // Discord refuses a message in which two buttons have one id.
  expect([fits, new Set(taps.map(({ tap }) => JSON.stringify(tap))).size]).toEqual([true, taps.length]);
  return taps.filter(({ disabled }) => !disabled).map(({ tap }) => tap);
}

test('every legal shot, and no other, is at most two buttons after Play', () => {
  for (const { view } of GAMES.slice(0, 4).flat()) {
    const reached = liveTaps(view).flatMap((tap) => (tap.move ? [tap] : liveTaps(view, tap.page)));
    const squares = (moves) => [...new Set(moves.flatMap((move) => move?.at ?? []))].sort();
    expect(squares(reached.map(({ move }) => move))).toEqual(squares(rules.legalMoves(view)));
  }
});

test('the buttons of an area lie as its squares do, whatever has been tried', () => {
  const view = rules.view(after(volley(battle(), ['A1', 'A6', 'C5']), 1, ['J5']), 0);
  const rows = words.controls(view, { ...scene, page: 'A1-C5' });
  expect(rows.map(({ buttons }) => buttons.map(({ label, disabled }) => (disabled ? '--' : label)).join(' '))).toEqual([
    '-- A2 A3 A4 A5',
    'B1 B2 B3 B4 B5',
    'C1 C2 C3 C4 --',
    'Back',
  ]);
});

test('the pages of the first release open what they did, and the first page once the battle has begun', () => {
  const [placing, firing] = [empty(), battle()].map((state) => rules.view(state, 0));
  expect(words.controls(placing, { ...scene, page: 'A1' })[0].placeholder).toBe('From A1 to…');
  expect(words.controls(placing, { ...scene, page: '' })).toEqual(words.controls(placing, scene));
  for (const page of ['', 'A1'])
    expect(words.controls(firing, { ...scene, page })).toEqual(words.controls(firing, scene));
});

test('a shot that wins is always announced, and none is while two hits are needed', () => {
  let announced = 0;
  for (const { state, seat, view } of GAMES.flat()) {
    const shots = state.shots[seat];
    const left = state.harbours[1 - seat].ships.flat().filter((square) => !shots.some(({ at }) => at === square));
    if (left.length > 1) {
      expect(winningSquares(shots)).toEqual([]);
      continue;
    }
    announced++;
    const move = { action: 'fire', at: left[0] };
    expect(words.hand(view, scene)).toMatch(new RegExp(`🏁.*\\b${makeSquare(move.at)}\\b`));
    expect(words.move(view, move, 'en')).toContain('wins the game');
    expect(words.preview(view, move, scene)).toContain('you win');
    expect(winningSquares(shots)).toContain(move.at);
  }
  expect(announced).toBeGreaterThanOrEqual(GAMES.length);
});

test('only the squares that fit the answers could win', () => {
  const SUNK = 'A1 A2 A3 A4 A5 B1 B2 B3 B4 C1 C2 C3';
  const winning = (squares) => winningSquares(volley(battle(), squares.split(' ')).shots[0]).map(makeSquare);
  expect(winning(`${SUNK} D1 D2 D3 E1`)).toEqual(['E2', 'F1']);
  expect(winning(`${SUNK} E1 E2 D1 D3`)).toEqual(['D2']);
});

test.each([
  [['E5', 'A2', 'A3'], 'A4', 'extends a line of hits'],
  [['E5', 'A2', 'A3'], 'B2', 'next to a hit'],
  [['E5', 'J4'], 'J5', 'a line of 6 untried squares'],
  [['J9', 'I10'], 'J10', 'not been tried yet'],
])('after %j, the reason for %s has "%s"', (squares, square, said) => {
  const view = rules.view(after(volley(battle(), squares), 1, ['J5']), 0);
  expect(computer.reason(view, { action: 'fire', at: parseSquare(square) }, 'en')).toContain(said);
});

test.each(LANGUAGES)('every kind of move has a preview and a reason, in %s', (language) => {
  const placing = ['A1-A5', 'random'].map((move) => rules.view(after(empty(), 0, [move]), 0));
  for (const view of [...placing, ...GAMES[1].map((turn) => turn.view)]) {
    for (const move of rules.legalMoves(view).slice(0, 6)) {
      assertFits(words.preview(view, move, { ...scene, language }), 200);
      assertFits(computer.reason(view, move, language), 120);
    }
  }
});

test('a takeback moves no ship, and is for games against the computer', () => {
  const state = volley(battle(), ['A1', 'J9']);
  expect(rules.takeback.restore(state, new Random('takeback'))).toEqual(state);
  expect(rules.takeback.onlyAgainstComputer).toBe(true);
});

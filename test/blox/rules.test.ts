import { describe, expect, test } from 'vitest';
import { advice } from '../../src/games/blox/advice.js';
import { rules } from '../../src/games/blox/rules/index.js';
import { Action } from '../../src/games/blox/rules/types.js';
import { firstState } from '../../src/sdk/replay.js';
import { afterMoves, attempt, imported, sample, square, table, told } from './positions.js';

/** The cause of a refusal, and then its advice. */
function advised(state, move) {
  const result = attempt(state, move);
  return `${told(result)} ${advice(rules.view(state, state.turn), result.refusal, 'en')}`;
}

describe('the worked turns', () => {
  const later1 = sample('later-1');
  test.each([
    [sample('start'), 'demolish x3 S1 N1', 'demolish x7 N3 N1', 'turn-3'],
    [sample('turn-3'), 'demolish a3 S2 N1', 'move g7 E2', 'turn-5'],
    [later1.replace('N1 W2 S2', 'N1 W3 S2'), 'demolish x7 S1 N1', 'knockoff d9 W3', 'later-2'],
    [sample('later-2'), 'build a7 W2', 'demolish x6 N2 N1', 'later-3'],
  ])('row %#', (from, a, b, to) => {
    const { board, stocks, phase, turn } = imported(sample(to));
    expect(afterMoves(imported(from), a, b)).toMatchObject({ board, stocks, phase, turn });
  });

  test('W2 falls one square short of the knock-off', () => {
    const state = afterMoves(imported(later1), 'demolish x7 S1 N1');
    expect(advised(state, 'knockoff d9 W2')).toBe(
      'That lands on an empty square (d7). You can play `/blox move from:d9 card:W2`.',
    );
  });

  test('a new game is the start diagram, dealt by its seed', () => {
    const { board, stocks } = imported(sample('start'));
    const state = firstState(rules, 'a', { phases: 3 });
    expect(state).toMatchObject({ board, stocks, turn: 0, phase: 1 });
    expect(state.hands).not.toEqual(firstState(rules, 'b', { phases: 3 }).hands);
  });
});

describe('actions', () => {
  test('A enters from the north and B from the south', () => {
    expect(afterMoves(table(), 'add x9 S1').board.indexOf('A')).toBe(square('a9'));
    expect(afterMoves(table({ turn: 1 }), 'add x9 N1').board.indexOf('B')).toBe(square('i9'));
  });

  test('an entering piece can knock off', () => {
    const state = afterMoves(table({ put: 'b4=B' }), 'knockoff x4 S2');
    expect(state.board[square('b4')]).toBe('A');
    expect(state.stocks).toEqual([
      { points: 1, blocks: 0, reserve: 3 },
      { points: 0, blocks: 0, reserve: 4 },
    ]);
  });

  test.each([1, 2, 3])('phase %i sets what demolishing gives and building costs', (phase) => {
    const state = table({ phase, put: `c3=A c7=${phase}`, hand: 'E4 N1 N2 N3 N4', a: { blocks: 6 } });
    expect(afterMoves(state, `demolish c3 E4 N${phase}`).stocks[0]).toEqual({
      points: phase,
      blocks: 6 + phase,
      reserve: 3,
    });
    const built = afterMoves(state, `build c3 N${phase + 1}`);
    expect(built.stocks[0]).toEqual({ points: phase + 1, blocks: 5 - phase, reserve: 4 });
    expect(built.board[square('c3')]).toBe(`${phase + 1}`);
  });

  test('two copies of a card can move and pay', () => {
    expect(afterMoves(table({ put: 'a1=1', hand: 'S1 S1 E2 E3 E4' }), 'demolish x1 S1 S1').spent).toEqual(['S1', 'S1']);
  });

  test.each([0, 1])('seat %i may pause, which changes nothing', (seat) => {
    const state = table();
    expect(attempt(state, 'pause', seat)).toEqual({ ok: true, value: state });
    expect(rules.delivery({ action: Action.PAUSE }, state)).toBe('pause');
  });

  test('moves are listed best first', () => {
    const view = rules.view(table({ put: 'c3=A c5=B d3=1', a: { blocks: 2 } }), 0);
    const moves = rules.legalMoves(view).map(rules.makeMove);
    expect(moves.slice(0, 4)).toEqual(['build c3 S2', 'build c3 E2', 'demolish c3 S1 N1', 'knockoff c3 E2']);
    expect(moves.at(-1)).toBe('exchange');
  });
});

describe('cards', () => {
  test('played cards are public and exchanged ones are not', () => {
    const view = rules.view(afterMoves(table(), 'add x1 S1', 'exchange'), 'spectator');
    expect(view).toMatchObject({ spent: ['S1'], deckSize: 48, discardSize: 6 });
    expect(view).not.toHaveProperty('hand');
  });

  test('the discards become the deck, without the cards being exchanged', () => {
    const state = { ...table(), deck: ['E1', 'E1'], spent: ['W1', 'W1'], faceDown: ['W4'] } as const;
    const next = afterMoves(state, 'exchange');
    expect(next.hands[0].toSorted()).toEqual(['E1', 'E1', 'W1', 'W1', 'W4']);
    expect(next).toMatchObject({ deck: [], spent: [], faceDown: state.hands[0] });
  });
});

describe('endings', () => {
  const lastButOne = 'a1=1 h1=.';
  const demolish = 'demolish x1 S1 N1';

  test('a phase lasts while two of its towers stand', () => {
    expect(afterMoves(table({ put: 'a1=1' }), demolish).phase).toBe(1);
    expect(afterMoves(table({ put: lastButOne }), demolish)).toMatchObject({ phase: 2, over: false });
  });

  test('two phases can end at once', () => {
    expect(afterMoves(table({ put: `${lastButOne} h3=.` }), demolish)).toMatchObject({ phase: 3, over: false });
  });

  test.each([
    [0, [1, 2]],
    [1, [1, 1]],
    [2, [2, 1]],
  ])('with B on %i points to 1, the ranks are %j', (points, ranks) => {
    const state = afterMoves(table({ put: lastButOne, phases: 1, b: { points } }), demolish);
    expect(rules.outcome(state)).toEqual({ ranks });
    expect(state.phase).toBe(1);
    for (const move of ['exchange', 'pause']) expect(told(attempt(state, move))).toContain('game is over');
  });

  test('the hundredth quiet turn ends the game, and only a tower resets the count', () => {
    const state = table({ put: 'a1=1 a2=B c3=A', quiet: 99, a: { blocks: 2 } });
    expect(afterMoves(table({ quiet: 98 }), 'exchange').over).toBe(false);
    expect(afterMoves(state, 'knockoff x2 S1').over).toBe(true);
    for (const move of [demolish, 'build c3 S2'])
      expect(afterMoves(state, move)).toMatchObject({ quiet: 0, over: false });
  });
});

describe('refusals', () => {
  const put = 'c3=A c4=B d3=1 b3=A c8=A c6=1 d8=2';
  test.each([
    ['move c3 N3', 'You hold no N3.'],
    ['move e5 S1', 'You have no piece on e5. Yours are on b3, c3, c8.'],
    ['move c4 S1', 'You have no piece on c4.'],
    ['add x1 N1', 'enter heading south'],
    ['move c3 W3', 'W3 from c3 would leave the board'],
    ['move c8 E2', 'E2 from c8 would leave the board'],
    ['move c8 W3', 'The tower on c6 is in the way'],
    ['move c3 E2', 'The piece on c4 is in the way'],
    ['move b3 S2', 'The piece on c3 is in the way'],
    ['knockoff c3 N1', 'your own piece on b3'],
    ['demolish c8 S1 N1', 'The tower on d8 is 2 high, and only towers of 1 fall'],
    ['move c3 S1', 'That lands on a tower (d3). You can play `/blox demolish from:c3 card:S1 pay:N1`.'],
    ['move x7 S1', 'play `/blox add card:S1 column:7`.'],
    ['add b3 N1', 'play `/blox move from:b3 card:N1`.'],
    ['demolish c3 S1 S2', '`pay` must be a card numbered 1'],
    ['demolish c3 S1 W1', 'You hold no W1.'],
    ['demolish c3 S1 S1', 'only one S1'],
    ['build c3 S2', 'takes 2 blocks, and you have 1'],
    ['build c4 S2', 'no piece on c4'],
  ])('%s: %s', (move, reason) => {
    expect(advised(table({ put, a: { blocks: 1 } }), move)).toContain(reason);
  });

  test.each([
    [{ put, a: { blocks: 7 } }, 'demolish c3 S1 N1', 'you hold 7 blocks'],
    [{ put, a: { blocks: 2 } }, 'build c3 S1', '`card` must be a card numbered 2'],
    [{ put, a: { blocks: 2 } }, 'build c3 N2', 'You hold no N2'],
    [{ put: `${put} e5=A` }, 'add x1 S1', 'reserve is empty'],
    [{ put: 'a1=3' }, 'add x1 S2', 'The tower on a1 is in the way'],
    [{ put: 'a1=B' }, 'add x1 S1', 'an opposing piece (a1). You can play `/blox knockoff from:x1 card:S1`'],
    [{}, 'move c3 S1', 'all in reserve'],
  ])('%j, %s: %s', (layout, move, reason) => {
    expect(advised(table(layout), move)).toContain(reason);
  });

  test('out of turn', () => {
    expect(told(attempt(table(), 'exchange', 1))).toContain('not your turn');
  });
});

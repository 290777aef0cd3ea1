import { describe, expect, test } from 'vitest';
import { checkGame, pictureOf, refuse } from '../../src/sdk/index.js';
import { LEFT } from '../../src/sdk/replay.js';
import { add, counting, legalMoves } from './planted.js';

const sound = counting().rules;

function failureOf(game, options) {
  try {
    checkGame(game, options);
  } catch (error) {
    return { ...error, message: error.message, moves: error.match?.moves.map(([, move]) => move) };
  }
  throw new Error('The game passed');
}

test('a game with no kit passes', () => {
  expect(checkGame(counting())).toHaveLength(12);
});

describe('secrets', () => {
  const view = ({ total, turn }, viewer) => ({ total, mine: viewer === turn });
  const rules = { view, legalMoves: (seen) => (seen.mine ? legalMoves(seen) : []) };
  const kit = { permuteHidden: (state, _, random) => ({ ...state, secret: random.below(1000) }) };

  test('a view that keeps them passes', () => {
    expect(checkGame(counting(rules, { kit }))[0].permuted.size).toBe(3);
  });

  test('a leak to spectators after a 2 is caught, in one move', () => {
    const leaky = (state, viewer) => ({
      ...view(state, viewer),
      hint: viewer === 'spectator' && state.last === '2' ? state.secret : 0,
    });
    const { message, moves } = failureOf(counting({ ...rules, view: leaky }, { kit }));
    expect(message).toMatch(/The view of a spectator shows a secret.*hint.*Seed: 1\n.*1\. seat 0: 2$/s);
    expect(moves).toEqual(['2']);
  });

  test('a view needs permuteHidden, and one that changes something', () => {
    expect(failureOf(counting(rules)).message).toContain('needs kit.permuteHidden');
    expect(failureOf(counting({ ...rules, open: true })).message).toContain('needs kit.permuteHidden');
    const idle = { permuteHidden: (state) => state };
    expect(failureOf(counting(rules, { kit: idle })).message).toContain('never changed a state');
  });

  test('a view must not list moves for a seat that waits', () => {
    expect(failureOf(counting({ view }, { kit })).message).toContain('lists 1 for seat 1, who is not waited on');
  });
});

describe('an accepted move that is not listed', () => {
  test('is caught among the moves of other positions', () => {
    const fewer = (state) => legalMoves(state).filter((move) => state.last !== '3' || move !== '3');
    const { message, moves } = failureOf(counting({ legalMoves: fewer }));
    expect(message).toContain('play accepts the move "3" from seat 1, but legalMoves does not list it');
    expect(moves).toEqual(['3']);
  });

  test('is caught among the moves of the kit', () => {
    const play = (state, seat, move) => (move === '0' ? add(state, seat, move) : sound.play(state, seat, move));
    const game = counting({ play }, { kit: { allMoves: ['0', '1', '2', '3'] } });
    expect(failureOf(game).message).toMatch(/accepts the move "0".*fails from the start/s);
  });

  test('is caught when play takes anything', () => {
    expect(failureOf(counting({ play: add })).message).toContain('accepts the move "not a move"');
  });
});

describe('Math.random', () => {
  const { random } = Math;
  const play = (state, seat, move) =>
    sound.play({ ...state, secret: state.last === '3' ? Math.random() : 0 }, seat, move);

  test.each([
    ['setup', counting({ setup: (...given) => ({ ...sound.setup(...given), secret: Math.random() }) }), 0],
    ['play', counting({ play }), 2],
    ['a picture', counting({}, { draw: () => pictureOf(10, () => Math.random()) }), 0],
    [
      'the computer',
      counting({}, { computer: { levels: ['easy'], choose: () => (Math.random() < 2 ? '1' : '2') } }),
      0,
    ],
  ])('is caught in %s, with its line, and then put back', (_, game, length) => {
    const { message, moves } = failureOf(game);
    expect(message).toMatch(/Math\.random was called.*check\.test\.ts:\d+/s);
    expect(moves).toHaveLength(length);
    expect(Math.random).toBe(random);
  });

  test('is caught by the replay when the game took it beforehand', () => {
    const game = counting({ play: (state, seat, move) => sound.play({ ...state, secret: random() }, seat, move) });
    const { check, moves } = failureOf(game);
    expect([check, moves.length]).toEqual(['the seed and the moves replay the match', 1]);
  });
});

describe('more seats', () => {
  function leave(state, seat) {
    const staying = state.staying.filter((other) => other !== seat);
    return { ...state, staying, turn: state.turn === seat ? staying[0] : state.turn };
  }

  test('every count is played, and seats leave while two stay', () => {
    const matches = checkGame(counting({ maxSeats: 6, leave }), { seeds: ['a', 'b'] });
    expect([...new Set(matches.map(({ seats }) => seats))]).toEqual([2, 3, 4, 5, 6]);
    const staying = matches.map(({ seats, moves }) => seats - moves.filter(([, move]) => move === LEFT).length);
    expect(Math.min(...staying)).toBe(2);
    expect(staying.some((count, index) => count < matches[index].seats)).toBe(true);
  });

  test('a fault at one count alone is caught', () => {
    const outcome = (state) => sound.outcome({ ...state, seats: Math.min(state.seats, 3) });
    const { match, message } = failureOf(counting({ maxSeats: 4, outcome }));
    expect([match.seats, message]).toEqual([4, expect.stringContaining('one rank for each seat')]);
  });

  test('waiting on a seat that has left is caught', () => {
    const { message } = failureOf(counting({ maxSeats: 3, leave: (state) => state }));
    expect(message).toMatch(/is waited on, but is not in the game.*: leaves/s);
  });
});

test.each([
  ['a listed move that is refused', { play: () => refuse({ why: 'no' }) }, {}, 'is listed, but refused'],
  ['a changed state', { play: (state) => state.staying.pop() }, {}, 'TypeError'],
  ['a game that goes on', {}, { kit: { maxMoves: 5 } }, 'Not over after 5 moves'],
  ['a Set', { setup: (...given) => ({ ...sound.setup(...given), seen: new Set() }) }, {}, 'saved as JSON'],
  ['canvas text', {}, { draw: () => pictureOf(10, (context) => context.fillText('a', 0, 0)) }, 'fillText'],
  ['a long label', {}, { words: { move: () => 'x'.repeat(81) } }, 'has 81 characters'],
  ['missing controls', {}, { words: { controls: () => [] } }, 'the controls offer exactly the legal moves'],
  ['a cheating computer', {}, { computer: { levels: ['sly'], choose: () => '9' } }, 'sly chose 9'],
  ['what is not conserved', {}, { kit: { conserved: ({ total }) => expect(total).toBe(0) } }, 'appears or vanishes'],
])('%s is caught', (_, rules, rest, says) => {
  expect(failureOf(counting(rules, rest)).message).toContain(says);
});

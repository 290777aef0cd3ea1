import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardIndex } from '../../src/games/blox/computer/card-sets.js';
import { cellOf, PIECE } from '../../src/games/blox/computer/cells.js';
import { encode } from '../../src/games/blox/computer/codes.js';
import { Deal } from '../../src/games/blox/computer/deal.js';
import { Engine, MAX_MOVES } from '../../src/games/blox/computer/engine.js';
import { computer } from '../../src/games/blox/computer/index.js';
import { CARD_KINDS } from '../../src/games/blox/rules/cards.js';
import { rules } from '../../src/games/blox/rules/index.js';
import { ownView } from '../../src/sdk/contract.js';
import { Random } from '../../src/sdk/random.js';
import { at, expectLegalToTheEnd, OPENINGS, playout } from './playouts.js';
import { table } from './positions.js';

const handOf = (engine, seat) => CARD_KINDS.flatMap((card) => Array(engine.copies(seat, cardIndex(card))).fill(card));

describe.each(computer.levels)('%s', (level) => {
  test('plays only legal moves to the end', () => expectLegalToTheEnd(level, 'one phase'));

  test('exchanges when nothing else is legal', () => {
    const view = ownView(rules, table({ hand: 'N1 N2 E1 W3 E4' }), 0);
    expect(at(level, 1)(view, new Random('test'))).toEqual({ action: 'exchange' });
  });
});

test('the engine lists the same moves as the rules, and reaches the same positions', () => {
  const moves = new Int32Array(MAX_MOVES);
  const openings = fc.constantFrom(...Object.values(OPENINGS));
  const agrees = (options, seed) => {
    let engine: Engine | undefined;
    for (const { view, move, after } of playout(options, seed, at('easy', 1))) {
      const seat = view.turn;
      // One engine lasts the whole game, so that an error in its lists builds up.
      engine ??= Engine.of({ ...view, viewer: 'spectator' });
      for (const card of view.hand.slice(engine.handSize(seat))) engine.draw(seat, cardIndex(card));
      expect(handOf(engine, seat).sort()).toEqual(view.hand.toSorted());
      const listed = [...moves.subarray(0, engine.generate(moves))];
      const legal = rules.legalMoves(view).map((each) => encode(each, seat));
      expect(listed.sort()).toEqual(legal.sort());

      const copy = new Engine();
      copy.copy(engine);
      engine = copy;
      engine.play(encode(move, seat));
      const { turn, phase, quiet, over } = engine;
      const board = Array.from(after.board, (_, square) => '.1234AB'[engine.cells[cellOf(square)]]).join('');
      const stocks = [0, 1].map((side) => ({
        points: engine.points(side),
        blocks: engine.blocks(side),
        reserve: 4 - engine.count(PIECE + side),
      }));
      expect(after).toMatchObject({ board, stocks, turn, phase, quiet, over });
    }
  };
  fc.assert(fc.property(openings, fc.string(), agrees), { seed: 1, numRuns: 25 });
});

test('a guessed hand holds no card that the viewer holds or saw spent', () => {
  const spent = CARD_KINDS.filter((card) => card[0] === 'E').flatMap((card) => Array(4).fill(card));
  const view = { ...rules.view(table({ hand: 'S1 S1 S1 S1 N1' }), 0), spent, deckSize: 38, discardSize: 16 };
  const deal = new Deal(view, new Random('test'));
  const guessed = Array.from({ length: 100 }, () => {
    const engine = Engine.of(view);
    deal.shuffle();
    deal.begin(engine);
    return handOf(engine, 1);
  });
  expect(new Set(guessed.flat())).toEqual(new Set(CARD_KINDS.filter((card) => card[0] !== 'E' && card !== 'S1')));
});

test('most guessed hands fit a clue, and some do not', () => {
  const view = rules.view(table({ hand: 'S1 S1 S1 S1 N1' }), 0);
  const deal = new Deal(view, new Random('test'), [1 << cardIndex('E3')]);
  const fitting = Array.from({ length: 90 }, () => {
    const engine = Engine.of(view);
    deal.shuffle();
    deal.begin(engine);
    return handOf(engine, 1);
  }).filter((hand) => hand.includes('E3'));
  expect(fitting.length).toBeGreaterThan(55);
  expect(fitting.length).toBeLessThan(80);
});

describe.each(['one', 'two', 'three'])('hard, with seed %s,', (seed) => {
  const chosen = (layout) => computer.choose(ownView(rules, table(layout), 0), 'hard', new Random(seed), 0.05);
  const lastTowers = { phases: 1, put: 'f1=A', hand: 'S2 N1 E3 W3 W4' };

  test('ends the game when that wins it', () => {
    expect(chosen(lastTowers)).toMatchObject({ action: 'demolish', card: 'S2' });
  });

  test('builds first when ending the game would lose it', () => {
    const layout = { ...lastTowers, put: 'f1=A c5=A', hand: 'S2 N1 E2 W3 W4', a: { blocks: 2 }, b: { points: 2 } };
    expect(chosen(layout)).toMatchObject({ action: 'build', at: 22 });
  });

  test('lets the last quiet turn end a game that it leads', () => {
    expect(chosen({ put: 'f1=A', hand: 'S2 N1 E3 W3 W4', quiet: 99, a: { points: 1 } }).action).not.toBe('demolish');
  });

  test('keeps the card that a second demolition needs', () => {
    const layout = { put: 'c3=A c5=1 d5=1', hand: 'E2 S1 N1 W1 W4' };
    expect(chosen(layout)).toMatchObject({ action: 'demolish', card: 'E2', pay: expect.not.stringMatching('S1') });
  });
});

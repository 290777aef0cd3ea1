import { describe, expect, test } from 'vitest';
import { blox } from '../../src/games/blox/index.js';
import { makeOrigin, squaresOf } from '../../src/games/blox/rules/board.js';
import { targetOf, threatsTo, unpaidTowers, viewAfter } from '../../src/games/blox/rules/foresight.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { kit } from './kit.js';
import { afterMoves, attempt, square, told } from './positions.js';

const { rules, words, lessons } = blox;
const scoreOf = ({ stocks }) => stocks.map(({ points }) => points);
const gainOf = ({ before, after }) => after.stocks[0].points - before.stocks[0].points;
const piecesOf = ({ board }, piece) => squaresOf(board, piece).map(makeOrigin);

/** For each lesson: a phrase of its task, what the texts claim of the position, and what the task asks of a move. */
const MEANINGS = [
  {
    says: 'S2 brings a piece in',
    holds: (state) => expect(piecesOf(afterMoves(state, 'add x5 S2'), 'A')).toEqual(['b5']),
    asks: ({ after }) => piecesOf(after, 'A')[0]?.startsWith('b'),
  },
  {
    says: '3 squares east',
    holds: (state) => expect(told(attempt(state, 'move b3 W2'))).toContain('The tower on b2 is in the way'),
    asks: ({ before, after }) => after.board.indexOf('A') === before.board.indexOf('A') + 3,
  },
  {
    says: 'the one on c6',
    holds: (state) => expect([state.board[square('c6')], state.board.includes('2')]).toEqual(['1', true]),
    asks: (turn) => piecesOf(turn.after, 'A')[0] === 'c6' && gainOf(turn) === 1 && turn.after.stocks[0].blocks === 1,
  },
  {
    says: 'demolish the tower on d6, but keep ⬆️ N1',
    holds(state) {
      const next = viewAfter(rules.view(state, 0), rules.parseMove('demolish d3 E3 W1'));
      expect(unpaidTowers(next).map(makeOrigin)).toEqual(['c6']);
    },
    asks: ({ move, before }) => move.pay && makeOrigin(targetOf(before, move)) === 'd6' && move.pay !== 'N1',
  },
  {
    says: '2 blocks and a card numbered 2',
    holds: (state) => expect([state.stocks[0].blocks, piecesOf(state, 'A')]).toEqual([2, ['d5']]),
    asks: (turn) => turn.after.board[square('d5')] === '2' && gainOf(turn) === 2,
  },
  {
    says: 'knock it off',
    holds: ({ board }) => expect(board.indexOf('B') - board.indexOf('A')).toBe(4),
    asks: (turn) => !turn.after.board.includes('B') && gainOf(turn) === 1,
  },
  {
    says: 'B can knock your piece off',
    holds: (state) => expect(threatsTo(rules.view(state, 0))).toEqual([{ square: square('d4'), cards: ['W3'] }]),
    asks: ({ after }) => threatsTo(rules.view(after, 0)).length === 0,
  },
  {
    says: 'reach the tower on c6, but hold no 1',
    holds(state) {
      expect(unpaidTowers(rules.view(state, 0))).toEqual([square('c6')]);
      expect(state.hands[0].join()).not.toContain('1');
    },
    asks: ({ after }) => after.faceDown.length === 5,
  },
  {
    says: 'you trail 5–7',
    holds(state) {
      expect(scoreOf(state)).toEqual([5, 7]);
      expect(afterMoves(state, 'demolish c3 E3 N1')).toMatchObject({ over: true, stocks: [{ points: 6 }, {}] });
      expect(scoreOf(afterMoves(state, 'build c3 E2'))).toEqual([7, 7]);
    },
    asks: (turn) => gainOf(turn) > 0 && !turn.after.over,
  },
  {
    says: '7–7, with two gold towers left',
    holds: (state) => expect([scoreOf(state), piecesOf(state, '1').length]).toEqual([[7, 7], 2]),
    asks: ({ after }) => after.over && scoreOf(after).join() === '8,7',
  },
];

test('every lesson is checked below', () => expect(lessons).toHaveLength(MEANINGS.length));

describe.each(MEANINGS.map((meaning, index) => [index + 1, meaning, lessons[index]]))(
  'lesson %i',
  (_, { says, holds, asks }, { state, task, done, retry, answers }) => {
    const view = rules.view(state, 0);
    const moves = rules.legalMoves(view);

    test('is a sound position, of which its sentence is true', () => {
      kit.conserved(state, state);
      expect(task.en).toContain(says);
      holds(state);
    });

    test('accepts exactly the moves that do its task, and has a wrong one', () => {
      const right = moves.filter((move) =>
        asks({ move, before: state, after: afterMoves(state, rules.makeMove(move)) }),
      );
      expect(right.map(rules.makeMove)).toEqual(answers);
      expect(moves.length).toBeGreaterThan(answers.length);
    });

    test.each(LANGUAGES)(
      'has one row of moves, and one sentence that names the same squares and cards in %s',
      (language) => {
        const named = (line) => (line.match(/\b([a-i][1-9]|[NSEW][1-4]|\d–\d)\b/g) ?? []).sort();
        expect(words.controls(view, { language, names: [] })).toHaveLength(2);
        expect(task[language].match(/\.( |$)/g)).toHaveLength(1);
        for (const line of [task, done, retry]) expect(named(line[language])).toEqual(named(line.en));
      },
    );
  },
);

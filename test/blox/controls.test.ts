import { expect, test } from 'vitest';
import { blox } from '../../src/games/blox/index.js';
import { targetsOf } from '../../src/games/blox/targets.js';
import { at, OPENINGS, playout } from './playouts.js';
import { table } from './positions.js';

const { rules, words } = blox;
const scene = { language: 'en', names: ['Ada', 'Bo'] };
const rowsOf = (layout) => words.controls(rules.view(table(layout), 0), scene);
const shapeOf = (rows) => rows.map((row) => row.buttons?.length ?? `menu of ${row.menu.length}`);

test('scoring moves come first, the others as the board is read, and the exchange stands alone', () => {
  const rows = rowsOf({ put: 'c3=A c7=A c5=1 b7=B', hand: 'E2 N1 W1 E3 N4', a: { blocks: 2 } });
  expect(rows.map(({ buttons }) => buttons.map(({ label }) => label))).toEqual([
    ['c3 +2 (E2)', 'c7 +2 (E2)', 'b7 +1 (N1)', 'c5 +1 (E2, N1)', 'c5 +1 (E2, W1)'],
    ['b3', 'c2', 'c6', 'c9'],
    ['Exchange cards'],
  ]);
});

test('two ways to one square are told apart by their cards', () => {
  const [{ buttons }] = rowsOf({ put: 'c3=A c7=A', hand: 'E2 W2 N4 N4 N4' });
  expect(buttons.map(({ label }) => label)).toEqual(['c1', 'c5 (E2)', 'c5 (W2)', 'c9']);
});

test.each([
  [{ hand: 'N1 N2 E1 E2 W1' }, [1]],
  [{ hand: 'S1 N2 E1 E2 W1' }, [5, 4, 1]],
  [{ put: 'e9=A', hand: 'S1 S2 E1 E2 E3' }, [5, 5, 5, 5, 1]],
  [{ put: 'e9=A', hand: 'S1 S2 W1 E2 E3' }, [5, 5, 5, 'menu of 6', 1]],
  [{ put: 'e8=A e9=A', hand: 'S1 S2 S3 S4 E3' }, [5, 5, 'menu of 25', 'menu of 9', 1]],
])('the rows for %j are %j', (layout, shape) => {
  expect(shapeOf(rowsOf(layout))).toEqual(shape);
});

test('all through a game, each move has one control, and each button starts with the mark on its square', () => {
  for (const { view } of playout(OPENINGS['three phases'], 'controls', at('easy', 1))) {
    const rows = words.controls(view, scene);
    const offered = rows.flatMap((row) => row.buttons ?? row.menu).map(({ tap }) => rules.makeMove(tap.move));
    expect(offered.sort()).toEqual(rules.legalMoves(view).map(rules.makeMove).sort());
    const buttons = rows.slice(0, -1).flatMap((row) => row.buttons ?? []);
    expect(new Set(buttons.map(({ label }) => label)).size).toBe(buttons.length);
    const marks = new Map(
      targetsOf(view).flatMap(({ mark, moves }) => moves.map((move) => [rules.makeMove(move), mark])),
    );
    for (const { tap, label } of buttons) expect(label.split(' (')[0]).toBe(marks.get(rules.makeMove(tap.move)));
  }
});

test('the player who waits has no control', () => {
  expect(words.controls(rules.view(table(), 1), scene)).toEqual([]);
});

import { landing, lineThrough } from './rules.js';

/** How many moves each level looks ahead. */
const DEPTHS = { beginner: 1, careful: 4, sharp: 7 };
const MIDDLE_FIRST = [3, 2, 4, 1, 5, 0, 6];
const WIN = 1000;

function freeColumns(rows) {
  return MIDDLE_FIRST.filter((x) => rows[0][x] === null);
}

/** What dropping in column x is worth to `seat`. It is exact only between `floor` and `ceiling` (alpha-beta). */
function worth(rows, x, seat, depth, floor, ceiling) {
  const y = landing(rows, x);
  if (lineThrough(rows, x, y, seat)) return WIN + depth;
  const central = 3 - Math.abs(x - 3);
  if (depth <= 1) return central;
  rows[y][x] = seat;
  const replies = freeColumns(rows);
  let value = replies.length > 0 ? ceiling : central;
  for (const reply of replies) {
    value = Math.min(value, central - worth(rows, reply, 1 - seat, depth - 1, central - value, central - floor));
    if (value <= floor) break;
  }
  rows[y][x] = null;
  return value;
}

export const computer = {
  levels: Object.keys(DEPTHS),
  choose(view, level, random, effort) {
    const rows = structuredClone(view.rows);
    const depth = DEPTHS[level] + Math.round(Math.log2(effort));
    const columns = freeColumns(rows);
    // A little chance, so that no two matches are alike.
    const values = columns.map((x) => worth(rows, x, view.turn, depth, -2 * WIN, 2 * WIN) + random.below(3));
    return `${columns[values.indexOf(Math.max(...values))] + 1}`;
  },
};

import { accept, refuse } from 'tourelle/sdk';

export const COLUMNS = 7;
export const ROWS = 6;
const DIRECTIONS = [
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 1 },
  { dx: 1, dy: -1 },
];

/** The lowest free row of a column, or -1 if it is full. */
export function landing(rows, x) {
  return rows.findLastIndex((row) => row[x] === null);
}

/** The places of a line of four or more that a piece of `seat` at (x, y) makes, or null. */
export function lineThrough(rows, x, y, seat) {
  for (const { dx, dy } of DIRECTIONS) {
    let [ahead, behind] = [0, 0];
    while (rows[y + (ahead + 1) * dy]?.[x + (ahead + 1) * dx] === seat) ahead++;
    while (rows[y - (behind + 1) * dy]?.[x - (behind + 1) * dx] === seat) behind++;
    const length = behind + 1 + ahead;
    if (length >= 4) return Array.from({ length }, (_, n) => ({ x: x + (n - behind) * dx, y: y + (n - behind) * dy }));
  }
  return null;
}

function legalMoves({ rows, line }) {
  if (line) return [];
  return rows[0].flatMap((piece, x) => (piece === null ? [`${x + 1}`] : []));
}

export const rules = {
  setup: () => ({
    rows: Array.from({ length: ROWS }, () => Array(COLUMNS).fill(null)),
    turn: 0,
    last: null,
    line: null,
  }),
  waitingOn: (state) => (legalMoves(state).length > 0 ? [state.turn] : []),
  legalMoves,
  play(state, seat, move) {
    if (!legalMoves(state).includes(move)) return refuse({ why: 'no-room', move });
    const x = Number(move) - 1;
    const y = landing(state.rows, x);
    const rows = state.rows.with(y, state.rows[y].with(x, seat));
    return accept({ rows, turn: 1 - seat, last: { x, y }, line: lineThrough(rows, x, y, seat) });
  },
  outcome(state) {
    if (state.line) return { ranks: state.turn === 1 ? [1, 2] : [2, 1] };
    return legalMoves(state).length === 0 ? { ranks: [1, 1] } : undefined;
  },
};

import { bracketOf, type Line, type Standing } from '../../../manager/tournament/formats/index.js';
import type { Tournament } from '../../../manager/tournament/record.js';
import { currentRound } from './words.js';

export const MOST_ROWS = 16;
const MOST_ROUNDS = Math.log2(MOST_ROWS);

/** The top rows. The last gives way to the focus, if that is further down. */
export function rowsShown(standings: readonly Standing[], focus: number | undefined, most = MOST_ROWS): Standing[] {
  const below = standings.slice(most).find(({ seed }) => seed === focus);
  return below ? [...standings.slice(0, most - 1), below] : standings.slice(0, most);
}

export interface BracketPart {
  /** Its first round. */
  readonly from: number;
  /** From 0, among the parts that begin in that round. */
  readonly part: number;
  readonly parts: number;
  /** The lines of each of its rounds, and lastly the one that leads out of it. */
  readonly columns: readonly (readonly Line[])[];
}

/** The part in which the focus last stood, or else the top of the current round. The last rounds make one part. */
export function bracketPart(tournament: Tournament, focus: number | undefined): BracketPart {
  const bracket = bracketOf(tournament);
  const reached = focus === undefined ? 0 : bracket.findLastIndex((lines) => lines.includes(focus)) + 1;
  const from = Math.max(1, Math.min(reached || currentRound(tournament), bracket.length - MOST_ROUNDS));
  const lines = bracket[from - 1] ?? [];
  const part = Math.floor(Math.max(0, lines.indexOf(focus ?? -1)) / MOST_ROWS);
  const parts = Math.ceil(lines.length / MOST_ROWS);
  const columns = bracket
    .slice(from - 1, from + MOST_ROUNDS)
    .map((all) => all.slice((part * all.length) / parts, ((part + 1) * all.length) / parts));
  return { from, part, parts, columns };
}

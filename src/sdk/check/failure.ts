import { AssertionError } from 'node:assert';
import { LEFT, type LoggedMove } from '../replay.js';

const MOVES_SHOWN = 60;
/** Shrinking stops after playing about this many moves, so that a long game is still reported soon. */
const SHRINK_BUDGET = 20_000;

export interface Fault {
  readonly error: unknown;
  /** Those played when it showed. */
  readonly moves: readonly LoggedMove[];
}

interface Match {
  readonly seed: string;
  readonly seats: number;
  readonly options: unknown;
  readonly moves: readonly LoggedMove[];
}

/** A shared test that a game failed, and the match that shows it, if one is needed. */
export class CheckFailure extends Error {
  override readonly name = 'CheckFailure';

  constructor(
    readonly check: string,
    error: unknown,
    readonly match?: Match,
  ) {
    super([`Failed: ${check}.`, causeOf(error), ...(match ? ['', ...describe(match)] : [])].join('\n'));
  }
}

/** A game's own error comes with its place in the source. */
function causeOf(error: unknown): string {
  if (error instanceof AssertionError) return error.message.trimEnd();
  if (!(error instanceof Error) || !error.stack) return String(error);
  const lines = error.stack.split('\n');
  const inChecker = lines.findIndex((line) =>
    /sdk[\\/](check[\\/](checks|lessons|playout|limits)|replay)\./.test(line),
  );
  return lines.slice(0, inChecker < 0 ? undefined : inChecker).join('\n');
}

function describe({ seed, seats, options, moves }: Match): string[] {
  const lines = moves.map(([seat, text], index) => `  ${index + 1}. seat ${seat}: ${text === LEFT ? 'leaves' : text}`);
  if (lines.length > MOVES_SHOWN) lines.splice(MOVES_SHOWN, lines.length, `  and ${lines.length - MOVES_SHOWN} more`);
  return [
    `Seed: ${seed}`,
    `Seats: ${seats}`,
    `Options: ${JSON.stringify(options)}`,
    moves.length === 0 ? 'Moves: none, it fails from the start' : 'Shortest failing moves found:',
    ...lines,
  ];
}

/** Drops runs of moves, long ones first, for as long as `retry` still finds the fault in what is left. */
export function shrink(fault: Fault, retry: (moves: readonly LoggedMove[]) => Fault | undefined): Fault {
  let best = retry(fault.moves);
  if (!best) return fault;
  let budget = SHRINK_BUDGET;
  for (;;) {
    const before: Fault = best;
    for (const moves of shorter(before.moves)) {
      budget -= moves.length;
      if (budget < 0) return best;
      best = retry(moves) ?? before;
      if (best !== before) break;
    }
    if (best === before) return best;
  }
}

function* shorter(moves: readonly LoggedMove[]): Generator<readonly LoggedMove[]> {
  // Runs of 2 are always tried, since they leave each later move with its own seat.
  for (let size = 2 ** Math.floor(Math.log2(moves.length)); size >= 1; size /= 2) {
    const step = size > 2 ? size : 1;
    for (let start = 0; start + size <= moves.length; start += step) yield moves.toSpliced(start, size);
  }
}

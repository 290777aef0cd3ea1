import { readFileSync } from 'node:fs';
import { rules } from '../../src/games/blox/rules/index.js';
import { parseOrigin } from '../../src/games/blox/rules/notation.js';
import { readOptions } from '../../src/games/blox/rules/parse-diagram.js';
import type { Card, Move, Position, Refusal, State, Stock } from '../../src/games/blox/rules/types.js';
import { words } from '../../src/games/blox/words.js';
import { type Result, unwrap } from '../../src/result.js';
import { Random } from '../../src/sdk/random.js';
import { firstState } from '../../src/sdk/replay.js';

export const SAMPLES = ['start', 'turn-3', 'turn-5', 'later-1', 'later-2', 'later-3'];

export function sample(name: string): string {
  return readFileSync(new URL(`samples/${name}.txt`, import.meta.url), 'utf8');
}

export function imported(diagram: string): State {
  return firstState(rules, 'test', unwrap(readOptions({ diagram })));
}

export function square(name: string): number {
  return parseOrigin(name) as number;
}

interface Layout extends Partial<Pick<Position, 'phase' | 'phases' | 'turn' | 'quiet'>> {
  /** Squares and their contents, such as `c3=A d4=1`. */
  readonly put?: string;
  readonly hand?: string;
  readonly a?: Partial<Stock>;
  readonly b?: Partial<Stock>;
}

/** The mover holds `hand`. Row h starts with two towers of each phase, so that none is over. */
export function table({ put = '', hand = 'S1 S2 N1 E2 W3', a, b, turn = 0, phases = 3, ...rest }: Layout = {}): State {
  const squares = [...`${'.'.repeat(63)}112233`.padEnd(81, '.')];
  for (const entry of put.split(' ').filter(Boolean)) squares[square(entry.slice(0, 2))] = entry.charAt(3);
  const stock = (piece: string) => ({ points: 0, blocks: 0, reserve: 4 - squares.filter((s) => s === piece).length });
  const cards = hand.split(' ') as Card[];
  const position: Position = {
    board: squares.join(''),
    phase: 1,
    quiet: 0,
    ...rest,
    turn,
    phases,
    stocks: [
      { ...stock('A'), ...a },
      { ...stock('B'), ...b },
    ],
    hands: turn === 0 ? [cards, null] : [null, cards],
  };
  return firstState(rules, 'test', { phases, position });
}

export function attempt(state: State, move: string, seat = state.turn): Result<State, Refusal> {
  return rules.play(state, seat, rules.parseMove(move) as Move, new Random('test'));
}

export function afterMoves(state: State, ...moves: string[]): State {
  return moves.reduce((past, move) => unwrap(attempt(past, move)), state);
}

/** What the player is told, in English. */
export function told(result: Result<unknown, Refusal>): string {
  return result.ok ? 'accepted' : words.refusal(result.refusal, 'en');
}

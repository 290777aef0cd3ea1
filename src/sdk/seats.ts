import { seatStyle } from '../drawing/theme.js';
import type { Outcome, Scene, Seat } from './contract.js';

/** Of a game for two. */
export const SEATS = [0, 1] as const;

/** By seat. */
export type Pair<Value> = readonly [Value, Value];

export function ofSeat<Value>(pair: Pair<Value>, seat: Seat): Value {
  return seat === 0 ? pair[0] : pair[1];
}

export function withSeat<Value>(pair: Pair<Value>, seat: Seat, value: Value): Pair<Value> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

export function nameOf(seat: Seat, { names }: Scene): string {
  return names[seat] ?? seatStyle(seat).letter;
}

/** The highest score is first, and equal scores share a rank. */
export function ranksOf(scores: readonly number[]): number[] {
  return scores.map((score) => 1 + scores.filter((other) => other > score).length);
}

export function winnerOf({ ranks }: Outcome): Seat | 'draw' | 'nobody' {
  const first = ranks.indexOf(1);
  if (first < 0) return 'nobody';
  return ranks.lastIndexOf(1) === first ? first : 'draw';
}

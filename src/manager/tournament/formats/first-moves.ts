import type { Pairing, Progress } from '../record.js';
import { meeting, type Slot } from './pairing.js';

export interface FirstMoves {
  /** Pairings begun, less those in which the opponent began. */
  readonly balance: number;
  /** 1 if they began their last pairing, -1 if the opponent did, and 0 before any. */
  readonly last: number;
}

export function firstMovesOf({ pairings }: Progress, seed: number): FirstMoves {
  let [balance, last] = [0, 0];
  for (const { first, second } of pairings) {
    if (second === undefined || (first !== seed && second !== seed)) continue;
    last = first === seed ? 1 : -1;
    balance += last;
  }
  return { balance, last };
}

/** Whoever has begun less often begins, or else less lately. Between equals, the higher seed does in every other slot. */
export function fairMeeting(progress: Progress, at: Slot, one: number, other: number): Pairing {
  const [higher, lower] = [Math.min(one, other), Math.max(one, other)];
  const [high, low] = [firstMovesOf(progress, higher), firstMovesOf(progress, lower)];
  const owed = low.balance - high.balance || low.last - high.last || ((at.round + at.slot) % 2 === 1 ? 1 : -1);
  return owed > 0 ? meeting(progress, at, higher, lower) : meeting(progress, at, lower, higher);
}

import type { Random } from '../../../sdk/index.js';
import { loses } from '../rules/foresight.js';
import { legalMoves } from '../rules/legal.js';
import type { Move, View } from '../rules/types.js';
import { GLANCE_DEALS } from './chances.js';
import { type Code, encode } from './codes.js';
import { Trial } from './trial.js';

/** For one move, at an effort of 1. A trial is one move on one deal. */
export const TRIALS = 360;
const WIDEST = 6;

interface Candidate {
  readonly move: Move;
  readonly code: Code;
  total: number;
}

/** Tries the likeliest moves on the same guessed deals, and drops the worse half after each round. */
export function search(view: View, random: Random, effort: number): Move {
  const trial = new Trial(view, random);
  const legal = legalMoves(view);
  const safe = legal.filter((move) => !loses(view, move));
  let candidates = (safe.length > 0 ? safe : legal).map((move): Candidate => {
    const code = encode(move, view.turn);
    return { move, code, total: GLANCE_DEALS * trial.glance(code) };
  });
  const keepBest = (count: number): Candidate[] => candidates.sort((a, b) => b.total - a.total).slice(0, count);
  candidates = keepBest(WIDEST);

  const perRound = (TRIALS * effort) / (32 - Math.clz32(candidates.length - 1));
  while (candidates.length > 1) {
    for (let tried = candidates.length; tried <= perRound; tried += candidates.length) {
      trial.nextDeal();
      for (const candidate of candidates) candidate.total += trial.play(candidate.code);
    }
    candidates = keepBest(Math.ceil(candidates.length / 2));
  }
  return (candidates[0] as Candidate).move;
}

import type { Computer, Random } from '../../../sdk/index.js';
import { legalMoves } from '../rules/legal.js';
import type { BloxTypes, Move, View } from '../rules/types.js';
import { encode } from './codes.js';
import { Engine } from './engine.js';
import { valueAfter } from './evaluate.js';
import { reason } from './reason.js';
import { search } from './search.js';

/** `easy` thinks on one turn in this many, and plays any move on the others. */
const EASY_THINKS_EVERY = 3;

function lookAhead(view: View, random: Random): Move {
  const root = Engine.of(view);
  const next = new Engine();
  const moves = legalMoves(view);
  const values = moves.map((move) => valueAfter(root, encode(move, view.turn), next));
  const highest = Math.max(...values);
  return random.pick(moves.filter((_, index) => values[index] === highest));
}

export const computer: Computer<BloxTypes> = {
  levels: ['easy', 'normal', 'hard'],
  choose(view, level, random, effort) {
    if (level === 'hard') return search(view, random, effort);
    if (level === 'easy' && random.below(EASY_THINKS_EVERY) > 0) return random.pick(legalMoves(view));
    return lookAhead(view, random);
  },
  reason,
};

import type { Random, Seat } from '../../../sdk/index.js';
import { loses } from '../rules/foresight.js';
import { legalMoves } from '../rules/legal.js';
import type { Move, View } from '../rules/types.js';
import { type Code, encode } from './codes.js';
import { Deal } from './deal.js';
import { Engine } from './engine.js';
import { initiative, lead, valueAfter } from './evaluate.js';
import { Policy } from './policy.js';

/** For one move, at an effort of 1. */
export const PLAYOUTS = 25_000;
/** The turns played after the move on trial. */
const DEPTH = 7;
const WIDEST = 16;
const FEWEST_DEALS = 25;
/** How many playouts a move's first impression is worth: it steadies a small sample and fades in a large one. */
const PRIOR_PLAYOUTS = 20;
/** In points: about the swing that is still to come in a game that has just begun. */
const WIN = 12;
/** It plays to win, so a draw is half a loss. */
const DRAW = -WIN / 2;
/** Each point still counts in a decided game, so that play stays sensible. */
const MARGIN = 0.25;
/** A chance to score tends to lead to another; fitted to the final scores of self-play. */
const INITIATIVE = 1.5;

interface Candidate {
  readonly move: Move;
  readonly code: Code;
  total: number;
}

const policy = new Policy();
const engine = new Engine();

/** Tries the likeliest moves on the same guessed deals, and drops the worse half after each round. */
export function search(view: View, random: Random, effort: number): Move {
  const root = Engine.of(view);
  const deal = new Deal(view, random);
  const budget = PLAYOUTS * effort;
  policy.survey(root);
  const legal = legalMoves(view);
  const safe = legal.filter((move) => !loses(view, move));
  let candidates = (safe.length > 0 ? safe : legal).map((move): Candidate => {
    const code = encode(move, view.turn);
    return { move, code, total: PRIOR_PLAYOUTS * (policy.rate(root, code) / 2 + valueAfter(root, code, engine)) };
  });
  const keepBest = (count: number): Candidate[] => candidates.sort((a, b) => b.total - a.total).slice(0, count);
  candidates = keepBest(Math.max(2, Math.min(WIDEST, Math.sqrt(budget / FEWEST_DEALS) * 1.5)));

  const perRound = budget / Math.ceil(Math.log2(candidates.length));
  while (candidates.length > 1) {
    for (let played = 0; played < perRound; played += candidates.length) {
      deal.shuffle();
      for (const candidate of candidates) candidate.total += playOut(root, candidate.code, deal);
    }
    candidates = keepBest(Math.ceil(candidates.length / 2));
  }
  return (candidates[0] as Candidate).move;
}

function playOut(root: Engine, code: Code, deal: Deal): number {
  engine.copy(root);
  deal.begin(engine);
  engine.play(code);
  for (let turns = 0; turns < DEPTH && !engine.over; turns++) {
    deal.refill(engine, 1 - engine.turn);
    engine.play(policy.best(engine));
  }
  deal.refill(engine, 1 - engine.turn);
  return worth(root.turn);
}

/** About the lead while the game is close, and flatter once it is all but decided. */
function worth(seat: Seat): number {
  let ahead = lead(engine, seat);
  if (engine.over) return (ahead === 0 ? DRAW : WIN * Math.sign(ahead)) + MARGIN * ahead;
  ahead += INITIATIVE * initiative(engine, seat);
  let blocksToFall = 0;
  for (let phase = engine.phase; phase <= engine.phases; phase++) blocksToFall += phase * engine.count(phase);
  const doubt = Math.min(WIN, 2 * Math.sqrt(blocksToFall));
  return (WIN * ahead) / Math.sqrt(doubt * doubt + ahead * ahead) + MARGIN * ahead;
}

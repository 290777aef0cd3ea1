import type { Seat } from '../../../sdk/index.js';
import { FULL_STOCK } from '../rules/board.js';
import { CARD_KINDS, HAND_SIZE } from '../rules/cards.js';
import { type CardSet, numbered, sizeOf } from './card-sets.js';
import { CELLS, PIECE } from './cells.js';
import type { Code } from './codes.js';
import type { Engine } from './engine.js';
import { cardsReaching, mapReach } from './reach.js';

/** In points. A block scores only if it is built with, which takes a turn. */
const BLOCK = 0.5;
const PIECE_ON_BOARD = 0.3;
const NEXT_MOVE = 0.5;
const LATER_MOVES = 0.15;
const VICTORY = 100;

const towers = new Uint16Array(CELLS);
const enemies = new Uint16Array(CELLS);

/** The lead in points, counting blocks and pieces while they are still of use. */
export function lead(engine: Engine, seat: Seat): number {
  const other = 1 - seat;
  const points = engine.points(seat) - engine.points(other);
  if (engine.over) return points;
  const blocks = engine.blocks(seat) - engine.blocks(other);
  return points + BLOCK * blocks + PIECE_ON_BOARD * (engine.count(PIECE + seat) - engine.count(PIECE + other));
}

/** The lead in what each side is likely to score next. Cards missing from a hand count as unknown ones. */
function initiative(engine: Engine, seat: Seat): number {
  mapReach(engine, engine.phase, towers);
  return prospects(engine, seat) - prospects(engine, 1 - seat);
}

/** The worth of a move, seen one move ahead. `next` is overwritten. */
export function valueAfter(engine: Engine, code: Code, next: Engine): number {
  next.copy(engine);
  next.play(code);
  const ahead = lead(next, engine.turn);
  return ahead + (next.over ? VICTORY * Math.sign(ahead) : initiative(next, engine.turn));
}

function prospects(engine: Engine, seat: Seat): number {
  const { phase } = engine;
  const blocks = engine.blocks(seat);
  const held = engine.held(seat);
  const unknown = HAND_SIZE - engine.handSize(seat);
  const chance = (cards: CardSet, known = held): number =>
    cards & known ? 1 : 1 - (1 - sizeOf(cards) / CARD_KINDS.length) ** unknown;

  const demolishers = blocks < FULL_STOCK ? cardsReaching(engine, seat, towers) : 0;
  const only = held & demolishers;
  // One card cannot both travel and pay.
  const spare = sizeOf(only) === 1 && engine.copies(seat, Math.log2(only)) === 1 ? held & ~only : held;
  const demolish = phase * (1 + BLOCK) * chance(demolishers) * chance(numbered(phase), spare);
  mapReach(engine, PIECE + 1 - seat, enemies);
  const knock = (1 + PIECE_ON_BOARD) * chance(cardsReaching(engine, seat, enemies));
  const canBuild = blocks > phase && engine.count(PIECE + seat) > 0;
  const build = canBuild ? ((phase + 1) * (1 - BLOCK) - PIECE_ON_BOARD) * chance(numbered(phase + 1)) : 0;
  const best = Math.max(demolish, knock, build);
  return NEXT_MOVE * best + LATER_MOVES * (demolish + knock + build - best);
}

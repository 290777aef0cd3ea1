import { FULL_STOCK, PIECES } from '../rules/board.js';
import { SIDE } from '../rules/types.js';
import { type CardSet, entering, lowestCard, numbered, sizeOf } from './card-sets.js';
import { CELLS, cellOf, EMPTY, PIECE, STRIDES, WALL } from './cells.js';
import { BUILD, type Code, cardIn, DEMOLISH, EXCHANGE, fromIn, KNOCKOFF, kindIn, payIn, toIn } from './codes.js';
import { type Engine, MAX_MOVES } from './engine.js';
import { cardsReaching, mapReach } from './reach.js';
import { WEIGHTS, type Weights } from './weights.js';

/** Outweighs all else: end the game when that wins it, and never otherwise. */
const LAST_TOWER = 20;

/** A quick judge of moves that sees only the mover's hand, and plays none of them. */
export class Policy {
  readonly #moves = new Int32Array(MAX_MOVES);
  readonly #towers = new Uint16Array(CELLS);
  readonly #enemies = new Uint16Array(CELLS);
  /** 1 where the opponent could enter. */
  readonly #exposed = new Uint8Array(CELLS);
  /** What it costs to part with each card. */
  readonly #costs = new Float64Array(16);
  #weights = WEIGHTS[0] as Weights;
  #pairs: CardSet = 0;
  #demolishers: CardSet = 0;

  best(engine: Engine): Code {
    this.survey(engine);
    let best: Code = EXCHANGE;
    let highest = Number.NEGATIVE_INFINITY;
    for (let index = engine.generate(this.#moves) - 1; index >= 0; index--) {
      const code = this.#moves[index] as Code;
      const rating = this.rate(engine, code);
      if (rating > highest) {
        highest = rating;
        best = code;
      }
    }
    return best;
  }

  /** Prepares `rate` for this position. */
  survey(engine: Engine): void {
    const { turn, phase } = engine;
    const weights = WEIGHTS[phase - 1] as Weights;
    this.#weights = weights;
    mapReach(engine, phase, this.#towers);
    mapReach(engine, PIECE + 1 - turn, this.#enemies);
    this.#mapEntries(engine);
    this.#demolishers = cardsReaching(engine, turn, this.#towers);
    this.#pairs = 0;
    const held = engine.held(turn);
    for (let rest = held; rest; rest &= rest - 1) {
      const card = lowestCard(rest);
      const bit = 1 << card;
      let cost = weights.keepLong * ((card & 3) - 1.5);
      if (engine.copies(turn, card) > 1) this.#pairs |= bit;
      else {
        if ((held & numbered(phase)) === bit) cost += weights.keepPay;
        if ((held & numbered(phase + 1)) === bit && engine.blocks(turn) > 0) cost += weights.keepBuilder;
        if (this.#demolishers & bit) cost += weights.keepDemolisher;
        if (entering(turn) & bit) cost += weights.keepEntry;
      }
      this.#costs[card] = cost;
    }
  }

  rate(engine: Engine, code: Code): number {
    const { turn, phase } = engine;
    const weights = this.#weights;
    const kind = kindIn(code);
    const held = engine.held(turn);
    let blocks = engine.blocks(turn);
    if (kind === EXCHANGE) {
      const unpaid = held & numbered(phase) ? 0 : weights.exchangeWithoutPay;
      const stuck = blocks > phase && !(held & numbered(phase + 1)) ? weights.exchangeWhenStuck : 0;
      return weights.exchange + unpaid + stuck;
    }
    const from = fromIn(code);
    const to = toIn(code);
    const bit = 1 << cardIn(code);
    let kept = held & ~(bit & ~this.#pairs);
    let pairs = this.#pairs & ~bit;
    let rating = -(this.#costs[cardIn(code)] as number);
    if (engine.cells[from] !== WALL) rating -= this.#worthOn(from, held, this.#pairs, phase, blocks);
    else {
      rating += weights.enter;
      if (blocks > phase && kept & numbered(phase + 1) && engine.count(PIECE + turn) === 0)
        rating += weights.enterToBuild;
    }
    if (kind === BUILD) {
      const alone = engine.count(PIECE + turn) === 1 ? weights.buildWithLastPiece : 0;
      const full = blocks >= FULL_STOCK ? weights.buildWhenFull : 0;
      const late = engine.count(phase) === 2 ? weights.buildAsPhaseEnds : 0;
      return rating + weights.build + weights.buildPerBlock * blocks + alone + full + late;
    }
    if (kind === KNOCKOFF) rating += weights.knockoff + (this.#towers[to] ? weights.knockoffOfThreat : 0);
    else if (kind === DEMOLISH) {
      const paid = 1 << payIn(code);
      kept &= ~(paid & ~pairs);
      pairs &= ~paid;
      blocks += phase;
      rating += weights.demolish - (this.#costs[payIn(code)] as number);
      const ahead = engine.points(turn) + phase > engine.points(1 - turn) ? 1 : -1;
      rating += weights.hurryWhenAhead * ahead + weights.demolishPerBlock * blocks;
      if (engine.count(phase) === 2) rating += phase === engine.phases ? LAST_TOWER * ahead : weights.endPhase;
    }
    return rating + this.#worthOn(to, kept, pairs, phase, blocks);
  }

  /** The worth of a piece on this cell to a player with these cards. */
  #worthOn(cell: number, held: CardSet, pairs: CardSet, phase: number, blocks: number): number {
    const weights = this.#weights;
    const towers = this.#towers[cell] as number;
    const enemies = this.#enemies[cell] as number;
    let worth = weights.entryLine * (this.#exposed[cell] as number);
    if (enemies) worth += weights.enemyLines * sizeOf(enemies) + (enemies & held ? weights.enemyInReach : 0);
    if (!towers) return worth;
    worth += weights.towerLines * sizeOf(towers);
    const demolishers = towers & held;
    if (!demolishers || blocks >= FULL_STOCK) return worth;
    const pays = held & numbered(phase);
    const ready = pays !== 0 && (pays !== demolishers || (pays & (pays - 1)) !== 0 || (pays & pairs) !== 0);
    return worth + (ready ? weights.towerReady : weights.towerInReach);
  }

  #mapEntries(engine: Engine): void {
    const other = 1 - engine.turn;
    this.#exposed.fill(0);
    if (engine.count(PIECE + other) === PIECES) return;
    const stride = STRIDES[1 - other] as number;
    const first = cellOf(-1, other);
    for (let start = first; start < first + SIDE; start++) {
      for (let step = 1; step <= 4; step++) {
        this.#exposed[start + step * stride] = 1;
        if (engine.cells[start + step * stride] !== EMPTY) break;
      }
    }
  }
}

import type { Random } from '../../../sdk/index.js';
import type { View } from '../rules/types.js';
import { type CardSet, numbered } from './card-sets.js';
import { CELLS } from './cells.js';
import { type Code, kindIn, TRAVEL, toIn } from './codes.js';
import { Deal } from './deal.js';
import { Engine } from './engine.js';
import { Evaluator } from './evaluator.js';
import { chanceFrom, Network, WEIGHT_SCALE } from './network.js';
import { mapReach } from './reach.js';
import { tally } from './unseen.js';
import { WEIGHTS } from './weights.js';

let shipped: Evaluator | undefined;

/** Made on first use, since most processes that load the game never ask it. */
export function shippedEvaluator(): Evaluator {
  shipped ??= new Evaluator(
    new Network(Float64Array.from(WEIGHTS.trim().split(/\s+/), (whole) => Number(whole) / WEIGHT_SCALE)),
  );
  return shipped;
}

const engine = new Engine();
const towers = new Uint16Array(CELLS);

/** An opponent who has just lined a piece up with a tower probably holds the card for it, and one to pay with. */
function clueIn(root: Engine): CardSet[] {
  mapReach(root, root.phase, towers);
  const cards = kindIn(root.last) === TRAVEL ? (towers[toIn(root.last)] as number) : 0;
  return cards ? [cards, numbered(root.phase)] : [];
}

/** A seat's chance of winning. If it is to move, that is its chance after its best move. */
export function chanceFor(position: Engine, seat: number, spent: Uint8Array): number {
  const evaluator = shippedEvaluator();
  evaluator.sit(position, seat, spent);
  if (position.over || position.turn !== seat) return chanceFrom(evaluator.odds(position));
  evaluator.best(position);
  return chanceFrom(evaluator.bestOdds);
}

/** Tries the moves of the player to move on guessed deals. */
export class Trial {
  readonly #root: Engine;
  readonly #spent: Uint8Array;
  readonly #deal: Deal;

  constructor(view: View, random: Random) {
    this.#root = Engine.of(view);
    this.#spent = tally(view.spent);
    this.#deal = new Deal(view, random, clueIn(this.#root));
  }

  /** The chance of winning after this move, with no look ahead. */
  glance(code: Code): number {
    const evaluator = shippedEvaluator();
    evaluator.sit(this.#root, this.#root.turn, this.#spent);
    return chanceFrom(evaluator.oddsAfter(this.#root, code));
  }

  nextDeal(): void {
    this.#deal.shuffle();
  }

  /** The chance of winning on this deal, after the move, the reply and one more move. Each side sees only its own hand. */
  play(code: Code): number {
    const evaluator = shippedEvaluator();
    const seat = this.#root.turn;
    engine.copy(this.#root);
    this.#deal.begin(engine);
    engine.play(code);
    if (!engine.over) {
      evaluator.sit(engine, 1 - seat, this.#spent);
      engine.play(evaluator.best(engine));
    }
    this.#deal.refill(engine, seat);
    return chanceFor(engine, seat, this.#spent);
  }
}

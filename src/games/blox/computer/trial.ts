import type { Random } from '../../../sdk/index.js';
import type { View } from '../rules/types.js';
import type { Code } from './codes.js';
import { Deal } from './deal.js';
import { Engine } from './engine.js';
import { Evaluator } from './evaluator.js';
import { chanceFrom, Network, WEIGHT_SCALE } from './network.js';
import { tally } from './unseen.js';
import { WEIGHTS } from './weights.js';

const weights = Float64Array.from(WEIGHTS.trim().split(/\s+/), (whole) => Number(whole) / WEIGHT_SCALE);
export const evaluator = new Evaluator(new Network(weights));

const engine = new Engine();

/** Tries the moves of the player to move on guessed deals. */
export class Trial {
  readonly #root: Engine;
  readonly #spent: Uint8Array;
  readonly #deal: Deal;

  constructor(view: View, random: Random) {
    this.#root = Engine.of(view);
    this.#spent = tally(view.spent);
    this.#deal = new Deal(view, random);
  }

  /** The chance of winning after this move, with no look ahead. */
  glance(code: Code): number {
    evaluator.sit(this.#root, this.#root.turn, this.#spent);
    return chanceFrom(evaluator.oddsAfter(this.#root, code));
  }

  nextDeal(): void {
    this.#deal.shuffle();
  }

  /** The chance of winning on this deal, after the move, the reply and one more move. Each side sees only its own hand. */
  play(code: Code): number {
    const seat = this.#root.turn;
    engine.copy(this.#root);
    this.#deal.begin(engine);
    engine.play(code);
    if (!engine.over) {
      evaluator.sit(engine, 1 - seat, this.#spent);
      engine.play(evaluator.best(engine));
    }
    this.#deal.refill(engine, seat);
    evaluator.sit(engine, seat, this.#spent);
    if (engine.over) return chanceFrom(evaluator.odds(engine));
    evaluator.best(engine);
    return chanceFrom(evaluator.bestOdds);
  }
}

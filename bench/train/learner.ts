import { Evaluator } from '../../src/games/blox/computer/evaluator.js';
import { nearnessOfEnd, STAGES } from '../../src/games/blox/computer/features.js';
import { Inputs } from '../../src/games/blox/computer/inputs.js';
import {
  chanceFrom,
  GAIN_AT,
  HIDDEN,
  Network,
  PER_PHASE,
  SHIFT_AT,
  SLOPES_AT,
  WEIGHT_COUNT,
} from '../../src/games/blox/computer/network.js';
import { Random } from '../../src/sdk/random.js';
import { Samples, type Target } from './samples.js';
import { selfPlay } from './self-play.js';

export const GAMES_A_ROUND = 100;
/** The phases of each game, in turn. */
const LENGTHS = [1, 3, 1, 3, 2, 1, 3, 1, 3, 3];
const BATCH = 256;
const FIRST_RATE = 0.004;
/** Errors in a chance are far smaller than errors in points. */
const CHANCE_WEIGHT = 8;
/** Adam's two rates of forgetting. */
const MOMENTUM = 0.9;
const MEMORY = 0.995;

export interface Plan {
  readonly seed: string;
  readonly rounds: number;
}

/** All that is needed to go on after a round. */
export interface Checkpoint extends Plan {
  readonly done: number;
  readonly weights: readonly number[];
  readonly means: readonly number[];
  readonly squares: readonly number[];
}

export function firstCheckpoint({ seed, rounds }: Plan): Checkpoint {
  const random = new Random(seed, 'weights');
  const weights = Array.from({ length: WEIGHT_COUNT }, (_, index) => {
    const at = index % PER_PHASE;
    if (at < SHIFT_AT) return (random.below(2001) - 1000) / 6000;
    if (at < SLOPES_AT) return 0;
    // A point is worth less in a later phase, and the more of the game there is to come.
    const phase = 1 + Math.floor(index / PER_PHASE);
    const stage = at - SLOPES_AT;
    return 1.5 / Math.sqrt(phase * phase * (1 + (stage % (STAGES / 3))) + 50 * Math.floor(stage / (STAGES / 3)));
  });
  return { seed, rounds, done: 0, weights, means: weights.map(() => 0), squares: weights.map(() => 0.01) };
}

/** Each round plays some games, then fits the weights to their TD(λ) targets with Adam. */
export class Learner {
  done: number;
  readonly #plan: Plan;
  readonly #network: Network;
  readonly #evaluator: Evaluator;
  readonly #means: Float64Array;
  readonly #squares: Float64Array;
  readonly #gradient = new Float64Array(WEIGHT_COUNT);
  readonly #samples = new Samples();
  readonly #inputs = new Inputs();

  constructor({ seed, rounds, done, weights, means, squares }: Checkpoint) {
    this.done = done;
    this.#plan = { seed, rounds };
    this.#network = new Network(Float64Array.from(weights));
    this.#evaluator = new Evaluator(this.#network);
    this.#means = Float64Array.from(means);
    this.#squares = Float64Array.from(squares);
  }

  checkpoint(): Checkpoint {
    const weights = [...this.#network.weights];
    return { ...this.#plan, done: this.done, weights, means: [...this.#means], squares: [...this.#squares] };
  }

  /** Returns the typical error of the margin, in points. */
  round(): number {
    const random = new Random(this.#plan.seed, this.done);
    const samples = this.#samples;
    samples.clear();
    for (let game = 0; game < GAMES_A_ROUND; game++)
      selfPlay(this.#evaluator, LENGTHS[game % LENGTHS.length] as number, random, samples);
    const left = 1 - this.done++ / this.#plan.rounds;
    let squares = 0;
    for (const [index, target] of random.shuffled(samples.targets).entries()) {
      squares += this.#addGradient(target);
      if ((index + 1) % BATCH === 0) this.#step(FIRST_RATE * left * left);
    }
    this.#gradient.fill(0);
    return Math.sqrt(squares / samples.targets.length);
  }

  /** Squared error for the margin, and cross-entropy for the chance, which takes the margin as given. */
  #addGradient({ sample, margin, chance }: Target): number {
    const inputs = this.#inputs;
    const gradient = this.#gradient;
    const { weights, hidden } = this.#network;
    this.#samples.read(sample, inputs);
    const { places, values, size } = inputs;
    const start = (inputs.phase - 1) * PER_PHASE;
    const chanceError = CHANCE_WEIGHT * (chanceFrom(this.#network.odds(inputs)) - chance);
    const marginError = this.#network.margin - margin;
    const shiftError = chanceError * nearnessOfEnd(inputs.stage);
    const add = (at: number, amount: number): void => {
      gradient[at] = (gradient[at] as number) + amount;
    };
    add(start + SLOPES_AT + inputs.stage, chanceError * this.#network.margin);
    for (let unit = 0; unit < HIDDEN; unit++) {
      const active = hidden[unit] as number;
      if (active === 0) continue;
      const at = start + unit;
      add(at + GAIN_AT, marginError * active);
      add(at + SHIFT_AT, shiftError * active);
      const error = marginError * (weights[at + GAIN_AT] as number) + shiftError * (weights[at + SHIFT_AT] as number);
      for (let index = 0; index < size; index++)
        add(at + (places[index] as number) * HIDDEN, error * (values[index] as number));
    }
    return marginError * marginError;
  }

  #step(rate: number): void {
    const { weights } = this.#network;
    const [gradient, means, squares] = [this.#gradient, this.#means, this.#squares];
    for (let at = 0; at < WEIGHT_COUNT; at++) {
      const slope = (gradient[at] as number) / BATCH;
      // The tiny terms keep unused weights clear of denormal numbers, which are very slow.
      const mean = MOMENTUM * (means[at] as number) + (1 - MOMENTUM) * slope + 1e-30;
      const square = MEMORY * (squares[at] as number) + (1 - MEMORY) * slope * slope + 1e-12;
      means[at] = mean;
      squares[at] = square;
      weights[at] = (weights[at] as number) - (rate * mean) / Math.sqrt(square);
    }
    gradient.fill(0);
  }
}

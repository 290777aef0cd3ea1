import { cardIndex } from '../../src/games/blox/computer/card-sets.js';
import { type Code, cardIn, DEMOLISH, EXCHANGE, kindIn, payIn, UNKNOWN } from '../../src/games/blox/computer/codes.js';
import { Engine, MAX_MOVES } from '../../src/games/blox/computer/engine.js';
import type { Evaluator } from '../../src/games/blox/computer/evaluator.js';
import { chanceFrom } from '../../src/games/blox/computer/network.js';
import { ALL_CARDS, CARD_KINDS, HAND_SIZE } from '../../src/games/blox/rules/cards.js';
import { rules } from '../../src/games/blox/rules/index.js';
import type { Seat } from '../../src/sdk/contract.js';
import type { Random } from '../../src/sdk/random.js';
import type { Samples } from './samples.js';

/** The λ of TD(λ): how much of a position's target comes from beyond its seat's next turn. */
const LAMBDA = 0.4;
/** One move in this many is random, so that poor moves are rated well too. */
const EXPLORES_EVERY = 25;
/** One position in this many is also learnt with its hand refilled, as a waiting player sees it. */
const REFILLED_EVERY = 4;

const CARDS = ALL_CARDS.map(cardIndex);
const moves = new Int32Array(MAX_MOVES);

interface Forecast {
  readonly margin: number;
  readonly chance: number;
}

interface Turn {
  readonly seat: Seat;
  /** After the best move, even if another was played. */
  readonly best: Forecast;
  readonly explored: boolean;
  readonly samples: readonly number[];
}

/** The deck and the discard pile, handled as the rules do. */
class Piles {
  readonly spent = new Uint8Array(CARD_KINDS.length);
  #deck: number[];
  #discards: number[] = [];

  constructor(readonly random: Random) {
    this.#deck = random.shuffled(CARDS);
  }

  refill(engine: Engine, seat: Seat): void {
    if (this.#deck.length < HAND_SIZE - engine.handSize(seat)) {
      this.#deck = this.random.shuffled(this.#discards).concat(this.#deck);
      this.#discards = [];
      this.spent.fill(0);
    }
    while (engine.handSize(seat) < HAND_SIZE) engine.draw(seat, this.#deck.pop() as number);
  }

  play(engine: Engine, code: Code): void {
    const seat = engine.turn;
    const kind = kindIn(code);
    const used = kind === EXCHANGE ? [] : [cardIn(code)];
    if (kind === DEMOLISH) used.push(payIn(code));
    for (let card = 0; kind === EXCHANGE && card < CARD_KINDS.length; card++)
      for (let copies = engine.copies(seat, card); copies > 0; copies--) used.push(card);
    engine.play(code);
    this.refill(engine, seat);
    this.#discards.push(...used);
    if (kind !== EXCHANGE) for (const card of used) this.spent[card] = (this.spent[card] as number) + 1;
  }
}

/** Plays one game against itself, and adds its positions to `samples` with their targets. */
export function selfPlay(evaluator: Evaluator, phases: number, random: Random, samples: Samples): void {
  const engine = Engine.of(rules.view(rules.setup({ phases }, random, 2), 'spectator'));
  const piles = new Piles(random);
  for (const seat of [0, 1]) piles.refill(engine, seat);
  const turns: Turn[] = [];
  while (!engine.over) {
    const seat = engine.turn;
    evaluator.sit(engine, seat, piles.spent);
    let code = evaluator.best(engine);
    const chance = chanceFrom(evaluator.oddsAfter(engine, code));
    const best = { chance, margin: evaluator.margin };
    const explored = random.below(EXPLORES_EVERY) === 0;
    if (explored) {
      code = moves[random.below(engine.generate(moves))] as Code;
      evaluator.oddsAfter(engine, code);
    }
    piles.play(engine, code);
    const added = engine.over ? [] : [samples.add(evaluator.inputs)];
    if (!engine.over && random.below(REFILLED_EVERY) === 0) {
      // A view holds only the last move.
      engine.earlier = UNKNOWN;
      evaluator.sit(engine, seat, piles.spent);
      evaluator.odds(engine);
      added.push(samples.add(evaluator.inputs));
    }
    turns.push({ seat, best, explored, samples: added });
  }
  for (const seat of [0, 1]) setTargets(turns, seat, engine.points(seat) - engine.points(1 - seat), samples);
}

/** Works back from the result. Nothing is learnt across a random move, since good play would not have led there. */
function setTargets(turns: readonly Turn[], seat: Seat, margin: number, samples: Samples): void {
  let target: Forecast | undefined = { margin, chance: (Math.sign(margin) + 1) / 2 };
  for (const turn of turns.toReversed()) {
    if (turn.seat !== seat) {
      if (turn.explored) target = undefined;
      continue;
    }
    if (target) for (const sample of turn.samples) samples.aim(sample, target.margin, target.chance);
    target = target && !turn.explored ? blend(turn.best, target) : turn.best;
  }
}

function blend(now: Forecast, later: Forecast): Forecast {
  return {
    margin: now.margin + LAMBDA * (later.margin - now.margin),
    chance: now.chance + LAMBDA * (later.chance - now.chance),
  };
}

import type { Random, Seat } from '../../../sdk/index.js';
import { HAND_SIZE, KINDS } from '../rules/cards.js';
import { copiesOf, rivalsOf, seatsOf, turnOf } from '../rules/seats.js';
import { countPlayed } from '../rules/standing.js';
import type { View } from '../rules/types.js';
import { passedOver } from './clues.js';
import type { Deal } from './playout.js';

/** A card that goes against a clue is this many times less likely. It stays possible, since people do hold cards back. */
const DOUBT = 30;
/** Tries at changing each hand: before the first deal, and between two. */
const FIRST_TRIES = 600;
const TRIES = 12;

/** A card that a rival has had. Times count that rival's own turns. */
interface Had {
  kind: number;
  /** The first turn at which they could use it. */
  from: number;
  /** The turn at which they used it, or else one past their last. */
  readonly until: number;
}

/**
 * A guess at all that one rival has drawn, and when. Small random changes, each kept according to how well it fits
 * their moves (the Metropolis method), visit each hand about as often as it is likely.
 */
class Rival {
  readonly held: readonly Had[];
  readonly #had: readonly Had[];
  /** By kind, how many times they had passed it over before each of their turns. */
  readonly #passes: readonly number[][];

  constructor(
    readonly seat: Seat,
    view: View,
    unseen: number[],
  ) {
    const moves = [...view.played.entries()].filter(([, move]) => move.seat === seat);
    const clues = moves.map(([index, move]) => passedOver(view, move, index));
    const until = moves.length;
    const count = HAND_SIZE + Number(!view.over && turnOf(view) === seat);
    this.held = unseen.splice(0, count).map((kind, index) => ({ kind, from: index < HAND_SIZE ? 0 : until, until }));
    const used = moves.map(([, { card }], turn) => ({ kind: KINDS.indexOf(card), from: turn, until: turn }));
    this.#had = [...this.held, ...used];
    this.#passes = KINDS.map((card) => {
      let passes = 0;
      return [0, ...clues.map((clue) => (passes += Number(clue.includes(card))))];
    });
  }

  #misfit(kind: number, from: number, until: number): number {
    const passes = this.#passes[kind];
    return Number(passes?.[from] !== passes?.[until]);
  }

  /** Tries swapping a held card with an unseen one, then the times at which two cards were drawn. */
  vary(unseen: number[], random: Random): void {
    const keeps = (worse: number): boolean => worse <= 0 || random.below(DOUBT ** worse) === 0;
    const card = random.pick(this.held);
    if (unseen.length > 0) {
      const place = random.below(unseen.length);
      const kind = unseen[place] ?? 0;
      if (keeps(this.#misfit(kind, card.from, card.until) - this.#misfit(card.kind, card.from, card.until))) {
        unseen[place] = card.kind;
        card.kind = kind;
      }
    }
    const other = random.pick(this.#had);
    if (card.from > other.until) return;
    const now = this.#misfit(card.kind, card.from, card.until) + this.#misfit(other.kind, other.from, other.until);
    const next = this.#misfit(card.kind, other.from, card.until) + this.#misfit(other.kind, card.from, other.until);
    if (keeps(next - now)) [card.from, other.from] = [other.from, card.from];
  }
}

/** Deals of the cards that this seat has not seen, which fit what the others have played and passed over. */
export function* dealsFor(view: View, seat: Seat, count: number, random: Random): Generator<Deal> {
  const { hand = [], played, deckSize } = view;
  const own = KINDS.map((card) => hand.filter((each) => each === card).length);
  // What no rival takes from these is the deck, and the cards of those who have left.
  const unseen = random.shuffled(
    KINDS.flatMap((card, kind) =>
      Array<number>(copiesOf(view, card) - countPlayed(played, card) - (own[kind] ?? 0)).fill(kind),
    ),
  );
  const rivals = rivalsOf(view, seat).map((rival) => new Rival(rival, view, unseen));
  for (let dealt = 0; dealt < count; dealt++) {
    for (let tries = dealt === 0 ? FIRST_TRIES : TRIES; tries > 0; tries--) {
      for (const rival of rivals) rival.vary(unseen, random);
    }
    const hands = new Uint8Array(seatsOf(view).length * KINDS.length);
    hands.set(own, seat * KINDS.length);
    for (const rival of rivals) {
      for (const { kind } of rival.held) {
        const at = rival.seat * KINDS.length + kind;
        hands[at] = (hands[at] ?? 0) + 1;
      }
    }
    yield { hands, deck: random.shuffled(unseen).slice(0, deckSize) };
  }
}

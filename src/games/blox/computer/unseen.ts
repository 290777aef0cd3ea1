import type { Seat } from '../../../sdk/index.js';
import { CARD_KINDS, COPIES, HAND_SIZE } from '../rules/cards.js';
import type { Card } from '../rules/types.js';
import { type CardSet, cardIndex } from './card-sets.js';
import type { Engine } from './engine.js';

const KINDS = CARD_KINDS.length;
const COUNTS = KINDS * COPIES + 1;

/** By how many cards are unseen, drawn and wanted: the chance of drawing none that is wanted. */
const MISSES = new Float64Array(COUNTS * (HAND_SIZE + 1) * COUNTS);
for (let total = 0, at = 0; total < COUNTS; total++) {
  for (let draws = 0; draws <= HAND_SIZE; draws++) {
    for (let wanted = 0; wanted < COUNTS; wanted++) {
      let miss = 1;
      for (let drawn = 0; drawn < Math.min(draws, total); drawn++)
        miss *= Math.max(0, total - wanted - drawn) / (total - drawn);
      MISSES[at++] = miss;
    }
  }
}

/** The copies of each kind among these cards. */
export function tally(cards: readonly Card[]): Uint8Array {
  const copies = new Uint8Array(KINDS);
  for (const card of cards) copies[cardIndex(card)] = (copies[cardIndex(card)] as number) + 1;
  return copies;
}

/** The cards that a seat neither holds nor saw spent: its draws and the opponent's hand come from these. */
export class Unseen {
  /** How many cards each set stands for, by the set's low byte and then by its high one. */
  readonly #counts = new Uint8Array(512);
  #total = 0;

  reset(engine: Engine, seat: Seat, spent: Uint8Array): void {
    const counts = this.#counts;
    for (let card = 0; card < KINDS; card++) {
      const copies = Math.max(0, COPIES - engine.copies(seat, card) - (spent[card] as number));
      const half = (card >> 3) << 8;
      const bit = 1 << (card & 7);
      for (let set = half; set < half + bit; set++) counts[set + bit] = (counts[set] as number) + copies;
    }
    this.#total = this.#count(0xffff);
  }

  /** That so many draws bring one of these cards. */
  chance(cards: CardSet, draws: number): number {
    return 1 - (MISSES[(this.#total * (HAND_SIZE + 1) + draws) * COUNTS + this.#count(cards)] as number);
  }

  /** About the chance that they bring a card of each set. */
  chanceOfBoth(one: CardSet, other: CardSet, draws: number): number {
    return draws < 2 ? 0 : this.chance(one, draws) * this.chance(other, draws - 1);
  }

  #count(cards: CardSet): number {
    return (this.#counts[cards & 255] as number) + (this.#counts[256 + (cards >> 8)] as number);
  }
}

import type { Random, Seat } from '../../../sdk/index.js';
import { ALL_CARDS, HAND_SIZE, without } from '../rules/cards.js';
import type { View } from '../rules/types.js';
import { type CardSet, cardIndex } from './card-sets.js';
import type { Engine } from './engine.js';

/** With a clue, all deals but one in this many try to fit it. */
const IGNORES_CLUE_EVERY = 3;
const TRIES_TO_FIT = 12;

/** One guess at the hidden cards that fits a view: the opponent's hand, the deck, and the deck after the next shuffle. */
export class Deal {
  /** The cards that are neither in the viewer's hand nor face up, then the face-up ones. */
  readonly #known: Uint8Array;
  readonly #cards: Uint8Array;
  readonly #unseen: number;
  readonly #deckEnd: number;
  readonly #next = new Int32Array(2);
  readonly #clue: readonly CardSet[];
  #noise: number;
  #dealt = 0;

  /** The opponent probably holds a card of each set in `clue`. */
  constructor({ hand = [], spent, deckSize }: View, random: Random, clue: readonly CardSet[] = []) {
    this.#clue = clue;
    const unseen = without(ALL_CARDS, [...hand, ...spent]);
    this.#known = Uint8Array.from([...unseen, ...spent], cardIndex);
    this.#cards = this.#known.slice();
    this.#unseen = unseen.length;
    this.#deckEnd = HAND_SIZE + deckSize;
    this.#noise = 1 + random.below(2 ** 31 - 1);
  }

  shuffle(): void {
    this.#cards.set(this.#known);
    let tries = ++this.#dealt % IGNORES_CLUE_EVERY === 0 ? 1 : TRIES_TO_FIT;
    do this.#mix(0, this.#unseen);
    while (--tries > 0 && !this.#fitsClue());
    this.#mix(this.#deckEnd, this.#cards.length);
  }

  /** Gives the opponent of the player to move a hand, and starts again from the top of the deck. */
  begin(engine: Engine): void {
    for (let index = 0; index < HAND_SIZE; index++) engine.draw(1 - engine.turn, this.#cards[index] as number);
    this.#next[0] = 0;
    this.#next[1] = 1;
  }

  /** Each seat takes every other card, so one side's choices do not change the other's luck, and moves compare fairly. */
  refill(engine: Engine, seat: Seat): void {
    while (engine.handSize(seat) < HAND_SIZE) {
      const next = this.#next[seat] as number;
      engine.draw(seat, this.#cards[HAND_SIZE + next] as number);
      this.#next[seat] = (next + 2) % (this.#cards.length - HAND_SIZE);
    }
  }

  #fitsClue(): boolean {
    let held = 0;
    for (let index = 0; index < HAND_SIZE; index++) held |= 1 << (this.#cards[index] as number);
    return this.#clue.every((cards) => cards & held);
  }

  /** Xorshift, which is far quicker than `Random`. */
  #mix(start: number, end: number): void {
    const cards = this.#cards;
    let noise = this.#noise;
    for (let last = end - 1; last > start; last--) {
      noise ^= noise << 13;
      noise ^= noise >>> 17;
      noise ^= noise << 5;
      const other = start + ((noise >>> 1) % (last - start + 1));
      const card = cards[last] as number;
      cards[last] = cards[other] as number;
      cards[other] = card;
    }
    this.#noise = noise;
  }
}

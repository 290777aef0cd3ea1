import type { Random } from '../../random.js';
import { ALL_CARDS, attackOf, GROUPS, HAND_SIZE, parryOf } from '../cards.js';
import { standingOf, turnOf } from '../table.js';
import { Action, type Card, type Played, type View } from '../types.js';
import { type Kind, kindOf, one } from './packed.js';
import type { Style } from './policy.js';
import type { World } from './rollout.js';

/** A set of kinds, one bit each. */
type Kinds = number;

interface Clue {
  readonly kind: Kind;
  /** What a sensible player would have played instead, had they held it. */
  readonly lacked: Kinds;
  /** Neither side was blocked, and yet they did not attack. */
  readonly spared: boolean;
  readonly attacked: 'free' | 'blocked' | undefined;
}

function setOf(...cards: Card[]): Kinds {
  return cards.reduce((set, card) => set | (1 << kindOf(card)), 0);
}

const ANY_ATTACK = setOf(...GROUPS.map(attackOf));
/** The chance that a player who likes to attack draws none in a turn, and the same for a first hand. */
const UNARMED_DRAW = 0.87;
const UNARMED_HAND = 0.44;

function clueFrom({ seat, action, card }: Played, before: readonly Played[]): Clue {
  const { block } = standingOf(before, seat);
  const attacking = action === Action.ATTACK;
  let lacked = 0;
  if (action === Action.DISCARD) lacked = block ? setOf(parryOf(block)) : setOf('50', '100');
  else if (card === '50') lacked = setOf('100');
  return {
    kind: kindOf(card),
    lacked,
    spared: !attacking && !block && !standingOf(before, 1 - seat).block,
    attacked: attacking ? (block ? 'blocked' : 'free') : undefined,
  };
}

function racerChance(clues: readonly Clue[]): number {
  if (clues.some(({ attacked }) => attacked)) return 0;
  if (clues.some(({ kind }) => ANY_ATTACK & (1 << kind))) return 0.95;
  const turns = clues.findLastIndex(({ spared }) => spared) + 1;
  return 1 / (1 + (turns === 0 ? 1 : UNARMED_HAND * UNARMED_DRAW ** turns));
}

/** For each card in the opponent's hand, oldest first, the kinds that it cannot be. */
function exclusions(clues: readonly Clue[], style: Style, below: (bound: number) => number): Kinds[] {
  const slots = Array<Kinds>(HAND_SIZE).fill(0);
  for (const { kind, lacked, spared } of clues) {
    slots.push(0);
    // An older card has all the exclusions of a newer one, so those that could be this kind come last.
    const oldest = slots.findIndex((excluded) => !(excluded & (1 << kind)));
    slots.splice(oldest + below(slots.length - oldest), 1);
    const absent = lacked | (spared && style !== 'racer' ? ANY_ATTACK : 0);
    for (let slot = 0; slot < HAND_SIZE; slot++) slots[slot] = (slots[slot] ?? 0) | absent;
  }
  return slots;
}

export function unseenCards({ played, hand = [] }: View): Card[] {
  const unseen = [...ALL_CARDS];
  for (const card of [...hand, ...played.map((move) => move.card)]) unseen.splice(unseen.indexOf(card), 1);
  return unseen;
}

/** A xorshift generator: `Random` would cost more than the rollouts that it feeds. */
function quickBelow(random: Random): (bound: number) => number {
  let bits = 1 + random.below(2 ** 31 - 1);
  return (bound) => {
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    return ((bits >>> 16) * bound) >>> 16;
  };
}

const READINGS = 24;

/** Deals the unseen cards in ways that fit the opponent's moves so far. Each world lasts until the next is dealt. */
export function dealer(view: View, random: Random): () => World {
  const { played } = view;
  const below = quickBelow(random);
  const clues = played.flatMap((move, index) =>
    move.seat === turnOf(played) ? [] : [clueFrom(move, played.slice(0, index))],
  );
  const racers = racerChance(clues) * READINGS;
  const attacker = clues.some(({ attacked }) => attacked === 'blocked') ? 'keen' : 'spoiler';
  const readings = Array.from({ length: READINGS }, (_, index) => {
    const style: Style = index + 0.5 < racers ? 'racer' : attacker;
    return { style, slots: exclusions(clues, style, below) };
  });
  const cards = Uint8Array.from(unseenCards(view), kindOf);
  const deck = cards.subarray(HAND_SIZE);
  return () => {
    const { style, slots } = readings[below(READINGS)] ?? { style: attacker, slots: [] };
    let hand = 0;
    for (let place = 0; place < cards.length; place++) {
      const excluded = place < HAND_SIZE ? (slots[place] ?? 0) : 0;
      let from = place + below(cards.length - place);
      // The tries are few because a player may well have held a card back, leaving none that fits.
      for (let tries = 0; excluded & (1 << (cards[from] ?? 0)) && tries < 20; tries++)
        from = place + below(cards.length - place);
      const kind = cards[from] ?? 0;
      cards[from] = cards[place] ?? 0;
      cards[place] = kind;
      if (place < HAND_SIZE) hand += one(kind);
    }
    return { style, hand, deck };
  };
}

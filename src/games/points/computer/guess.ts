import { ALL_CARDS, attackOf, COPIES, GROUPS, HAND_SIZE, KINDS, parryOf, pointsOf } from '../rules/cards.js';
import { turnOf } from '../rules/seats.js';
import { countPlayed, standingOf } from '../rules/standing.js';
import { Action, type Card, type PastMove, type View } from '../rules/types.js';

/** What one of the opponent's moves suggests about the seven cards that they chose from. */
interface Clue {
  readonly card: Card;
  /** Kinds that they would have played instead. */
  readonly lacked: readonly Card[];
  /** Kinds that they would have discarded instead, had they held two. */
  readonly undoubled: readonly Card[];
  readonly duplicate: boolean;
}

export interface Estimate {
  /** Copies in the deck or in the opponent's hand. */
  readonly unseen: number;
  /** How many of those the opponent should hold. */
  readonly held: number;
  /** The chance that they hold none. */
  readonly lacks: number;
}

export interface Guess {
  readonly cards: Readonly<Record<Card, Estimate>>;
  /** From 0 to 1: how much they look like a player who never attacks. */
  readonly calm: number;
  /** They have attacked while blocked. */
  readonly keen: boolean;
}

const ATTACKS: readonly Card[] = GROUPS.map(attackOf);
const PARRIES: readonly Card[] = GROUPS.map(parryOf);
/** The weight left to a hand that goes against a clue, since people do hold cards back. */
const DOUBT = 0.02;
/** After this many chances to attack, none taken, `calm` is one half. */
const PATIENCE = 4;

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

function shareOf(kind: Card): number {
  return COPIES[kind] / ALL_CARDS.length;
}

function afterDraw(weights: readonly number[], share: number): number[] {
  return [...weights, 0].map((weight, copies) => weight * (1 - share) + (weights[copies - 1] ?? 0) * share);
}

/** The weights of holding 0 to 6 of a kind, as if cards were drawn from an endless deck. */
function weightsOf(kind: Card, clues: readonly Clue[]): number[] {
  let weights = [1];
  for (let dealt = 0; dealt < HAND_SIZE; dealt++) weights = afterDraw(weights, shareOf(kind));
  for (const { card, lacked, undoubled, duplicate } of clues) {
    const least = duplicate && card === kind ? 2 : 0;
    const most = lacked.includes(kind) ? 0 : undoubled.includes(kind) ? 1 : HAND_SIZE + 1;
    weights = afterDraw(weights, shareOf(kind)).map((weight, copies) =>
      copies < least || copies > most ? weight * DOUBT : weight,
    );
    if (card === kind) weights.shift();
    else weights.pop();
  }
  return weights;
}

/** Corrects the endless deck's weights for the cards that are really left. */
function estimateOf(kind: Card, clues: readonly Clue[], { played, deckSize, hand = [] }: View): Estimate {
  const unseen = COPIES[kind] - countPlayed(played, kind) - hand.filter((card) => card === kind).length;
  let correction = 1;
  const weights = weightsOf(kind, clues).map((weight, copies) => {
    const corrected = weight * correction;
    const odds = Math.max(unseen - copies, 0) / Math.max(deckSize + 1 + copies - unseen, 0.5);
    correction *= odds * (1 / shareOf(kind) - 1);
    return corrected;
  });
  const total = sum(weights);
  return {
    unseen,
    held: sum(weights.map((weight, copies) => weight * copies)) / total,
    lacks: (weights[0] ?? 0) / total,
  };
}

function passedOver({ action, card }: PastMove, needed: Card | undefined): Card[] {
  if (action === Action.DISCARD) return needed ? [needed] : ['50', '100'];
  return card === '50' ? ['100'] : [];
}

/** Reads the opponent's hand and habits from their moves so far. */
export function guess(view: View): Guess {
  const seat = turnOf(view);
  const clues: Clue[] = [];
  const habits = { attacked: false, keen: false, droppedAttack: false, spared: 0 };
  for (const [index, move] of view.played.entries()) {
    if (move.seat === seat) continue;
    const { action, card } = move;
    const before = view.played.slice(0, index);
    const { block } = standingOf(before, move.seat);
    const spared = !block && !standingOf(before, seat).block && !ATTACKS.includes(card);
    const discarded = action === Action.DISCARD;
    const duplicate = discarded && PARRIES.includes(card);
    clues.push({
      card,
      lacked: [...passedOver(move, block && parryOf(block)), ...(spared ? ATTACKS : [])],
      undoubled: discarded && !duplicate && (pointsOf(card) || habits.attacked) ? PARRIES : [],
      duplicate,
    });
    habits.spared += Number(spared);
    habits.attacked ||= action === Action.ATTACK;
    habits.keen ||= action === Action.ATTACK && Boolean(block);
    habits.droppedAttack ||= discarded && ATTACKS.includes(card);
  }
  const { attacked, keen, droppedAttack, spared } = habits;
  return {
    cards: Object.fromEntries(KINDS.map((kind) => [kind, estimateOf(kind, clues, view)])) as Guess['cards'],
    calm: attacked ? 0 : droppedAttack ? 1 : spared / (spared + PATIENCE),
    keen,
  };
}

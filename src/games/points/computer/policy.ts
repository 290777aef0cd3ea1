import { GOAL } from '../cards.js';
import {
  ATTACKS,
  count,
  DISCARD,
  FIFTY,
  FIRST_ATTACK,
  FIRST_PARRY,
  HUNDRED,
  KIND_COUNT,
  type Kind,
  type Pack,
  type Runner,
  type Step,
  TO_PARRY,
} from './packed.js';

/** How an imagined opponent plays: never attacking, attacking only while free, or whenever it can. */
export type Style = 'racer' | 'spoiler' | 'keen';

/** What the computer could know at some point of an imagined game. */
export interface Knowledge {
  style: Style;
  /** Attacks and parries only. */
  unseen: Pack;
  deckSize: number;
  /** By kind of parry, the chance that the opponent holds none. */
  readonly lacks: Float64Array;
}

// The weights come from a random search, with this policy alone playing the racer and the spoiler.
/** What adds to the value of attacking now. */
const URGE = { perUnseenParry: 0.02, early: 0.04, rivalProgress: 0.12, ownProgress: 0.05, perCopy: 0.25 } as const;
/** What an attack must be worth to come before each other move. */
const BAR = { parry: 0.09, hundred: 0.08, fifty: 0.08, idle: -0.05 } as const;
/** What makes a card worth keeping. */
const KEEP = {
  hundred: 0.48,
  fifty: -0.03,
  surplusShare: 0.47,
  pointsIfBlocked: -0.26,
  pointsProgress: -0.06,
  attack: 0.3,
  perSting: 0.36,
  attackIfRivalBlocked: 0.15,
  parry: 0.24,
  perThreat: 0.08,
  parryEarly: 0.12,
  spare: 0.02,
  sparePerThreat: 0.01,
} as const;
const FULL_DECK = 60;

function bestPoints({ hand, needs }: Runner): Step {
  if (needs) return -1;
  if (count(hand, HUNDRED)) return HUNDRED;
  return count(hand, FIFTY) ? FIFTY : -1;
}

function highestKind(pack: Pack): Kind {
  return (31 - Math.clz32(pack)) >> 2;
}

/** The simple levels again, on packed hands, which do not keep the order of their cards. */
export function opponentStep(own: Runner, other: Runner, style: Style): Step {
  const { hand, needs } = own;
  if (needs && count(hand, needs)) return needs;
  const attacks = hand & ATTACKS;
  if (attacks && !other.needs && (style === 'keen' || (style === 'spoiler' && !needs))) return highestKind(attacks);
  const points = bestPoints(own);
  if (points >= 0) return points;
  if (attacks && style === 'racer') return DISCARD + highestKind(attacks);
  for (let parry = FIRST_PARRY; parry < KIND_COUNT; parry++) if (count(hand, parry) > 1) return DISCARD + parry;
  if (count(hand, FIFTY)) return DISCARD + FIFTY;
  return DISCARD + highestKind(attacks || hand & -hand);
}

/** How much an attack should hurt: the opponent may lack its parry, and be slow to draw one. */
function stingOf(attack: Kind, { lacks, unseen }: Knowledge): number {
  return (lacks[attack + TO_PARRY] ?? 0) * (1 - URGE.perUnseenParry * count(unseen, attack + TO_PARRY));
}

/** What is lost by giving up one card of a kind. */
function worthOf(kind: Kind, { hand, total, needs }: Runner, other: Runner, known: Knowledge): number {
  if (kind < FIRST_ATTACK) {
    const surplus = total + 100 * count(hand, HUNDRED) + 50 * count(hand, FIFTY) - (kind === FIFTY ? 50 : 100) >= GOAL;
    const base =
      (kind === FIFTY ? KEEP.fifty : KEEP.hundred) +
      (KEEP.pointsProgress * total) / GOAL +
      (needs ? KEEP.pointsIfBlocked : 0);
    return surplus ? base * KEEP.surplusShare : base;
  }
  if (kind < FIRST_PARRY)
    return KEEP.attack + KEEP.perSting * stingOf(kind, known) + (other.needs ? KEEP.attackIfRivalBlocked : 0);
  const threats = known.style === 'racer' ? 0 : count(known.unseen, kind - TO_PARRY);
  const held = count(hand, kind);
  if (held > threats) return threats - held;
  if (held > 1) return KEEP.spare + KEEP.sparePerThreat * threats;
  return KEEP.parry + KEEP.perThreat * threats + (KEEP.parryEarly * known.deckSize) / FULL_DECK;
}

function cheapest(own: Runner, other: Runner, known: Knowledge): Kind {
  let found = 0;
  let least = Number.POSITIVE_INFINITY;
  for (let kind = 0; kind < KIND_COUNT; kind++) {
    if (!count(own.hand, kind)) continue;
    const worth = worthOf(kind, own, other, known);
    if (worth < least) {
      found = kind;
      least = worth;
    }
  }
  return found;
}

/** A quick move that uses only what the computer could know. */
export function ownStep(own: Runner, other: Runner, known: Knowledge): Step {
  const { hand, needs, total } = own;
  let step = needs && count(hand, needs) ? needs : bestPoints(own);
  if (step === HUNDRED ? total + 100 >= GOAL : step === FIFTY && total + 50 >= GOAL) return step;
  if (hand & ATTACKS && !other.needs) {
    let best: number = step < 0 ? BAR.idle : step === HUNDRED ? BAR.hundred : step === FIFTY ? BAR.fifty : BAR.parry;
    const urge =
      (URGE.early * known.deckSize) / FULL_DECK + (URGE.rivalProgress * other.total + URGE.ownProgress * total) / GOAL;
    for (let attack = FIRST_ATTACK; attack < FIRST_PARRY; attack++) {
      const held = count(hand, attack);
      if (!held) continue;
      const value = stingOf(attack, known) + urge + URGE.perCopy * held;
      if (value > best) {
        step = attack;
        best = value;
      }
    }
  }
  return step >= 0 ? step : DISCARD + cheapest(own, other, known);
}

import { GOAL, HAND_SIZE } from '../cards.js';
import {
  count,
  DISCARD,
  FIRST_ATTACK,
  FIRST_PARRY,
  HUNDRED,
  KIND_COUNT,
  one,
  type Pack,
  type Runner,
  type Step,
  TO_PARRY,
} from './packed.js';
import { type Knowledge, opponentStep, ownStep, type Style } from './policy.js';

/** A guess at everything hidden. */
export interface World {
  readonly style: Style;
  readonly hand: Pack;
  readonly deck: Uint8Array;
}

export interface Start extends Readonly<Omit<Knowledge, 'style'>> {
  readonly own: Readonly<Runner>;
  readonly other: Readonly<Omit<Runner, 'hand'>>;
}

/** A lead of `MARGIN_SCALE` points earns half of `MARGIN_WEIGHT`. */
const MARGIN_SCALE = 300;
const MARGIN_WEIGHT = 0.3;
/** The chance that a parry just played was the only one of its kind in that hand. */
const ONLY_COPY = 0.75;

/** Reused, since making a typed array costs more than a rollout. */
const lacks = new Float64Array(KIND_COUNT);

function apply(step: Step, own: Runner, other: Runner): void {
  own.hand -= one(step % DISCARD);
  if (step >= DISCARD) return;
  if (step >= FIRST_PARRY) own.needs = 0;
  else if (step >= FIRST_ATTACK) other.needs = step + TO_PARRY;
  else own.total += step === HUNDRED ? 100 : 50;
}

/** Takes in the opponent's draw and move. */
function observe(known: Knowledge, step: Step, other: Runner): void {
  const share = 1 / (known.deckSize + HAND_SIZE + 1);
  for (let parry = FIRST_PARRY; parry < KIND_COUNT; parry++)
    lacks[parry] = (lacks[parry] ?? 0) * (1 - share * count(known.unseen, parry));
  const kind = step % DISCARD;
  if (kind >= FIRST_ATTACK) known.unseen -= one(kind);
  if (kind >= FIRST_PARRY) {
    if (!count(known.unseen, kind)) lacks[kind] = 1;
    else lacks[kind] = step < DISCARD ? Math.max(ONLY_COPY, lacks[kind] ?? 0) : 0;
  }
  if (other.needs) lacks[other.needs] = 1;
}

/** Plays `first`, then the game to its end. A win is worth 1; the margin adds a little, which steadies the average. */
export function rollout(start: Start, { style, hand, deck }: World, first: Step): number {
  const own: Runner = { hand: start.own.hand, total: start.own.total, needs: start.own.needs };
  const other: Runner = { hand, total: start.other.total, needs: start.other.needs };
  const known: Knowledge = { style, unseen: start.unseen, deckSize: start.deckSize, lacks };
  for (let parry = FIRST_PARRY; parry < KIND_COUNT; parry++) lacks[parry] = start.lacks[parry] ?? 0;
  apply(first, own, other);
  for (let next = 0; next < deck.length && own.total < GOAL && other.total < GOAL; next++) {
    const drawn = deck[next] ?? 0;
    known.deckSize--;
    if (next % 2 === 0) {
      other.hand += one(drawn);
      const step = opponentStep(other, own, style);
      apply(step, other, own);
      observe(known, step, other);
    } else {
      own.hand += one(drawn);
      if (drawn >= FIRST_ATTACK) known.unseen -= one(drawn);
      apply(ownStep(own, other, known), own, other);
    }
  }
  const lead = own.total - other.total;
  const result = lead === 0 ? 0.25 : Number(lead > 0);
  return result + (MARGIN_WEIGHT * lead) / (MARGIN_SCALE + Math.abs(lead));
}

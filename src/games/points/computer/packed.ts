import { KINDS } from '../cards.js';
import type { Card } from '../types.js';

/** For speed, a kind is its index in `KINDS`, and a hand is one integer with four bits to count each kind. */
export type Kind = number;
export type Pack = number;

export const HUNDRED = 0;
export const FIFTY = 1;
export const FIRST_ATTACK = 2;
export const FIRST_PARRY = 5;
export const KIND_COUNT = 8;
/** From an attack's kind to its parry's. */
export const TO_PARRY = FIRST_PARRY - FIRST_ATTACK;
export const ATTACKS: Pack = 0xfff << (4 * FIRST_ATTACK);

export function kindOf(card: Card): Kind {
  return KINDS.indexOf(card);
}

export function one(kind: Kind): Pack {
  return 1 << (4 * kind);
}

export function count(pack: Pack, kind: Kind): number {
  return (pack >> (4 * kind)) & 15;
}

export function packOf(cards: readonly Card[]): Pack {
  return cards.reduce((pack, card) => pack + one(kindOf(card)), 0);
}

/** A kind to play, or a kind plus `DISCARD` to discard it. */
export type Step = number;
export const DISCARD = 8;

/** One side of an imagined game. */
export interface Runner {
  hand: Pack;
  total: number;
  /** The kind of the parry that it needs, or 0 while it is free. */
  needs: Kind;
}

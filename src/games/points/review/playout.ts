import type { Seat } from '../../../sdk/index.js';
import { attackWorth, DANGER, parryWorth, pointsWorth } from '../computer/hard.js';
import { GOAL, KINDS, pointsOf } from '../rules/cards.js';
import { copiesOf, rivalsOf, seatsOf, targetOf, turnOf } from '../rules/seats.js';
import { countPlayed, standingOf } from '../rules/standing.js';
import { Action, type Move, type View } from '../rules/types.js';

/** One way in which the unseen cards may lie. A card is its index in `KINDS`. */
export interface Deal {
  /** How many of each kind each seat holds, seat after seat. */
  readonly hands: Uint8Array;
  /** Top card first. */
  readonly deck: readonly number[];
}

const HUNDRED = KINDS.indexOf('100');
const FIFTY = KINDS.indexOf('50');
const FIRST_ATTACK = KINDS.indexOf('A1');
const FIRST_PARRY = KINDS.indexOf('P1');
const TO_PARRY = FIRST_PARRY - FIRST_ATTACK;
const POINTS = KINDS.map(pointsOf);
const NONE = -1;

/**
 * Plays a position to its end, with every seat playing as `hard` does. It keeps counts and changes them in place,
 * since the rules go through the whole history at each move. A test holds the two together.
 */
export class Playout {
  readonly #view: View;
  readonly #start: { totals: number[]; needs: number[]; unplayed: number[] };
  /** By seat, the others who remain, in the order in which they play. */
  readonly #rivals: readonly (readonly Seat[])[];
  #totals: number[] = [];
  /** By seat, the parry that would free it. */
  #needs: number[] = [];
  #unplayed: number[] = [];
  readonly #hands: Uint8Array;

  constructor(view: View) {
    const seats = seatsOf(view);
    const standings = seats.map((seat) => standingOf(view.played, seat));
    this.#view = view;
    this.#hands = new Uint8Array(seats.length * KINDS.length);
    this.#rivals = seats.map((seat) => rivalsOf(view, seat));
    this.#start = {
      totals: standings.map(({ total }) => total),
      needs: standings.map(({ block }) => (block ? FIRST_PARRY + block - 1 : NONE)),
      unplayed: KINDS.map((card) => copiesOf(view, card) - countPlayed(view.played, card)),
    };
  }

  /** The seat's share of first place, if the player to move starts with this move, or else with `hard`'s. */
  shareOf(seat: Seat, { hands, deck }: Deal, move?: Move): number {
    this.#totals = [...this.#start.totals];
    this.#needs = [...this.#start.needs];
    this.#unplayed = [...this.#start.unplayed];
    this.#hands.set(hands);
    let turn = turnOf(this.#view);
    if (move) this.#play(turn, move);
    else if (!this.#view.over) this.#playOn(turn, deck.length === 0);
    for (let drawn = 0; drawn < deck.length && this.#total(turn) < GOAL && !this.#view.over; drawn++) {
      turn = this.#rivals[turn]?.[0] ?? turn;
      const kind = deck[drawn] ?? 0;
      this.#hands[turn * KINDS.length + kind] = this.#held(turn, kind) + 1;
      this.#playOn(turn, drawn === deck.length - 1);
    }
    let sharing = 1;
    for (const rival of this.#rivals[seat] ?? []) {
      if (this.#total(rival) > this.#total(seat)) return 0;
      if (this.#total(rival) === this.#total(seat)) sharing++;
    }
    return 1 / sharing;
  }

  #held(seat: Seat, kind: number): number {
    return this.#hands[seat * KINDS.length + kind] ?? 0;
  }

  #total(seat: Seat): number {
    return this.#totals[seat] ?? 0;
  }

  #play(seat: Seat, move: Move): void {
    const kind = KINDS.indexOf(move.card);
    if (move.action === Action.DISCARD) this.#spend(seat, kind);
    else this.#use(seat, kind, targetOf(move, seat));
  }

  #spend(seat: Seat, kind: number): void {
    this.#hands[seat * KINDS.length + kind] = this.#held(seat, kind) - 1;
    this.#unplayed[kind] = (this.#unplayed[kind] ?? 0) - 1;
  }

  #use(seat: Seat, kind: number, target = NONE): void {
    this.#spend(seat, kind);
    if (kind >= FIRST_PARRY) this.#needs[seat] = NONE;
    else if (kind >= FIRST_ATTACK) this.#needs[target] = kind + TO_PARRY;
    else this.#totals[seat] = this.#total(seat) + (POINTS[kind] ?? 0);
  }

  #playOn(seat: Seat, isLast: boolean): void {
    const needs = this.#needs[seat] ?? NONE;
    const canParry = needs !== NONE && this.#held(seat, needs) > 0;
    const score = needs === NONE ? this.#firstHeld(seat, HUNDRED, FIRST_ATTACK) : NONE;
    const ends = score !== NONE && (isLast || this.#total(seat) + (POINTS[score] ?? 0) >= GOAL);
    const attack = ends ? NONE : this.#firstHeld(seat, FIRST_ATTACK, FIRST_PARRY);
    const target = attack === NONE ? NONE : this.#leader(seat);
    const waits = target !== NONE && this.#atTable() && (canParry || (score !== NONE && this.#canRace(seat, target)));
    if (target !== NONE && !waits) this.#use(seat, attack, target);
    else if (canParry) this.#use(seat, needs);
    else if (score !== NONE) this.#use(seat, score);
    else this.#spend(seat, this.#leastUseful(seat));
  }

  #atTable(): boolean {
    return this.#rivals.length > 2;
  }

  #firstHeld(seat: Seat, from: number, to: number): number {
    for (let kind = from; kind < to; kind++) if (this.#held(seat, kind) > 0) return kind;
    return NONE;
  }

  /** Of the rivals who are not blocked. */
  #leader(seat: Seat): Seat {
    let leader = NONE;
    for (const rival of this.#rivals[seat] ?? []) {
      if (this.#needs[rival] === NONE && (leader === NONE || this.#total(rival) > this.#total(leader))) leader = rival;
    }
    return leader;
  }

  #canRace(seat: Seat, leader: Seat): boolean {
    const reach = this.#total(seat) + 100 * this.#held(seat, HUNDRED) + 50 * this.#held(seat, FIFTY);
    return reach >= GOAL && (this.#total(leader) < GOAL - DANGER || this.#total(leader) < this.#total(seat));
  }

  #leastUseful(seat: Seat): number {
    let worst = NONE;
    let least = Number.POSITIVE_INFINITY;
    for (let kind = 0; kind < KINDS.length; kind++) {
      if (this.#held(seat, kind) === 0) continue;
      const worth = this.#worth(seat, kind);
      if (worth >= least) continue;
      worst = kind;
      least = worth;
    }
    return worst;
  }

  #worth(seat: Seat, kind: number): number {
    if (kind < FIRST_ATTACK) return pointsWorth(POINTS[kind] ?? 0);
    if (kind < FIRST_PARRY) return attackWorth(this.#held(seat, kind), this.#atTable());
    const attack = kind - TO_PARRY;
    return parryWorth(this.#held(seat, kind), (this.#unplayed[attack] ?? 0) - this.#held(seat, attack));
  }
}

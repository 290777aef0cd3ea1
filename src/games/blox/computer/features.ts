import type { Seat } from '../../../sdk/index.js';
import { FULL_STOCK, PIECES, QUIET_LIMIT } from '../rules/board.js';
import { HAND_SIZE } from '../rules/cards.js';
import { SIDE } from '../rules/types.js';
import { type CardSet, entering, lowestCard, numbered, sizeOf } from './card-sets.js';
import { CELLS, cellOf, EMPTY, PIECE, STRIDES, WALL } from './cells.js';
import { BUILD, kindIn, TRAVEL, toIn } from './codes.js';
import type { Engine } from './engine.js';
import type { Inputs } from './inputs.js';
import { Lines } from './lines.js';
import { mapReach } from './reach.js';
import type { Unseen } from './unseen.js';

/** Larger numbers of towers are all alike. */
const MOST_TOWERS = 11;
/** By phases to come, then by towers left. */
export const STAGES = 3 * MOST_TOWERS;

/** 1 with one tower to go, less with more, and 0 before the last phase. */
export function nearnessOfEnd(stage: number): number {
  return stage < MOST_TOWERS ? 2 / (2 + stage) : 0;
}

const SIDEWAYS = 0xff00;
const CENTRE = cellOf((SIDE * SIDE - 1) / 2);

const own = new Lines();
const theirs = new Lines();
const towers = new Uint16Array(CELLS);

/** What `seat` knows of a game that goes on, with the opponent to move. The cards that it has yet to draw are unknown. */
export function describe(engine: Engine, seat: Seat, unseen: Unseen, inputs: Inputs): void {
  own.trace(engine, seat);
  theirs.trace(engine, 1 - seat);
  mapReach(engine, engine.phase, towers);
  inputs.clear();
  progress(engine, seat, inputs);
  side(engine, seat, own, inputs);
  side(engine, 1 - seat, theirs, inputs);
  threats(engine, seat, unseen, inputs);
  clues(engine, seat, inputs);
  hand(engine, seat, unseen, inputs);
  plans(engine, seat, unseen, inputs);
}

function progress(engine: Engine, seat: Seat, inputs: Inputs): void {
  const { phase, phases } = engine;
  const lead = engine.points(seat) - engine.points(1 - seat);
  const left = Math.min(engine.count(phase) - 1, MOST_TOWERS);
  const quiet = engine.quiet / QUIET_LIMIT;
  inputs.phase = phase;
  inputs.stage = (phases - phase) * MOST_TOWERS + left - 1;
  inputs.lead = lead;
  inputs.count(phases - phase + 1, 3);
  inputs.count(left, MOST_TOWERS);
  inputs.add(Math.max(-2, Math.min(2, lead / (4 * phase))));
  inputs.count(phase === phases && left < 3 ? Math.max(1, lead + 7) : 0, 13);
  inputs.add(quiet > 0.5 ? Math.sign(lead) * (4 * quiet - 2) : 0);
  inputs.add(southward(engine, phase) * (2 * seat - 1));
  inputs.add(phase < phases ? southward(engine, phase + 1) * (2 * seat - 1) : 0);
  inputs.add(phase < phases ? Math.min(engine.count(phase + 1), 16) / 4 - 1.5 : 0);
}

/** How many more towers of this height stand in B's half than in A's, scaled. */
function southward(engine: Engine, height: number): number {
  let balance = 0;
  for (let index = engine.count(height) - 1; index >= 0; index--) {
    const offset = engine.cellWith(height, index) - CENTRE;
    if (Math.abs(offset) > SIDE / 2) balance += Math.sign(offset);
  }
  return Math.max(-2, Math.min(2, balance / 3));
}

function side(engine: Engine, seat: Seat, lines: Lines, inputs: Inputs): void {
  const { phase } = engine;
  const more = phase < engine.phases;
  inputs.count(engine.blocks(seat), 9);
  inputs.count(engine.count(PIECE + seat), PIECES);
  inputs.add(sizeOf(lines.fromBoard[phase] as number) / 2);
  inputs.add(sizeOf(lines.fromReserve[phase] as number) / 2);
  inputs.add((lines.columns[phase] as number) / 3);
  inputs.add(more ? sizeOf(lines.fromBoard[phase + 1] as number) / 2 : 0);
  inputs.add(more ? sizeOf(lines.fromReserve[phase + 1] as number) / 2 : 0);
  inputs.add(sizeOf(lines.cardsOnto(PIECE + 1 - seat)) / 2);
  inputs.add(sizeOf(lines.cardsOnto(PIECE + seat)) / 2);
}

function canBuild(engine: Engine, seat: Seat): boolean {
  return engine.blocks(seat) > engine.phase && engine.count(PIECE + seat) > 0;
}

/** What the opponent may score on this turn, and whether a knock-off could be answered. */
function threats(engine: Engine, seat: Seat, unseen: Unseen, inputs: Inputs): void {
  const { phase } = engine;
  const held = engine.held(seat);
  const demolishers = engine.blocks(1 - seat) < FULL_STOCK ? theirs.cardsOnto(phase) : 0;
  inputs.add(2 * unseen.chanceOfBoth(demolishers, numbered(phase), HAND_SIZE));
  inputs.add(2 * unseen.chance(theirs.cardsOnto(PIECE + seat), HAND_SIZE));
  inputs.add(canBuild(engine, 1 - seat) ? unseen.chance(numbered(phase + 1), HAND_SIZE) : 0);
  inputs.add(2 * unseen.chance(numbered(phase), HAND_SIZE) - 1.5);
  let unanswered = 0;
  let onAttackers = 0;
  let fromTowerLines = 0;
  for (let index = engine.count(PIECE + seat) - 1; index >= 0; index--) {
    const cell = engine.cellWith(PIECE + seat, index);
    const cards = theirs.onto[cell] as number;
    if (!((own.onto[cell] as number) & held)) unanswered |= cards;
    if (towers[cell]) fromTowerLines |= cards;
    if ((towers[cell] as number) & held) onAttackers |= cards;
  }
  inputs.add(2 * unseen.chance(unanswered, HAND_SIZE));
  inputs.add(2 * unseen.chance(fromTowerLines, HAND_SIZE));
  inputs.add(2 * unseen.chance(onAttackers, HAND_SIZE));
}

/** The opponent's last move tells of its hand: a piece is seldom lined up with a tower for nothing. */
function clues({ cells, earlier }: Engine, seat: Seat, inputs: Inputs): void {
  const kind = kindIn(earlier);
  const to = toIn(earlier);
  const linedUp = kind === TRAVEL && cells[to] === PIECE + 1 - seat ? sizeOf(towers[to] as number) : 0;
  inputs.count(kind > BUILD ? 0 : kind + 1, BUILD + 1);
  inputs.count(linedUp, 2);
}

function copiesHeld(engine: Engine, seat: Seat, cards: CardSet): number {
  let copies = 0;
  for (let rest = cards & engine.held(seat); rest; rest &= rest - 1) copies += engine.copies(seat, lowestCard(rest));
  return copies;
}

/** The cards held, and what they and the draws may score on the next turn. */
function hand(engine: Engine, seat: Seat, unseen: Unseen, inputs: Inputs): void {
  const { phase } = engine;
  const held = engine.held(seat);
  const draws = HAND_SIZE - engine.handSize(seat);
  const pays = copiesHeld(engine, seat, numbered(phase));
  inputs.count(draws, 3);
  inputs.count(pays, 3);
  inputs.count(copiesHeld(engine, seat, numbered(phase + 1)), 2);
  inputs.count(copiesHeld(engine, seat, entering(seat)), 3);
  inputs.add(copiesHeld(engine, seat, SIDEWAYS) / 2);
  inputs.add(copiesHeld(engine, seat, numbered(4)) / 2);
  inputs.add(copiesHeld(engine, seat, numbered(phase === 1 ? 3 : 1)) / 2);
  inputs.add(engine.handSize(seat) - sizeOf(held));

  const demolishers = own.cardsOnto(phase);
  const reaching = demolishers & held;
  let demolition = 0;
  // One card cannot both travel and pay.
  if (reaching && pays > (reaching & ~numbered(phase) ? 0 : 1)) demolition = 1;
  else if (reaching) demolition = unseen.chance(numbered(phase) | (pays ? demolishers : 0), draws);
  else if (pays) demolition = unseen.chance(demolishers, draws);
  else demolition = unseen.chanceOfBoth(demolishers, numbered(phase), draws);
  if (engine.blocks(seat) >= FULL_STOCK) demolition = 0;
  inputs.add(2 * demolition);
  inputs.count(sizeOf(reaching), 3);
  inputs.flag((reaching & (own.fromReserve[phase] as number)) !== 0);
  inputs.add(pays ? 0 : unseen.chance(numbered(phase), draws));

  const knockers = own.cardsOnto(PIECE + 1 - seat);
  inputs.add(knockers & held ? 1 : unseen.chance(knockers, draws));
  inputs.flag(sizeOf(knockers & held) > 1);
  const builder = held & numbered(phase + 1) ? 1 : unseen.chance(numbered(phase + 1), draws);
  inputs.add(canBuild(engine, seat) ? builder : 0);
  inputs.add(phase < engine.phases ? sizeOf(own.cardsOnto(phase + 1) & held) : 0);
}

/** Follows each journey that the held cards allow, and looks at what could come after it. */
function plans(engine: Engine, seat: Seat, unseen: Unseen, inputs: Inputs): void {
  const { cells, phase } = engine;
  const held = engine.held(seat);
  const pieces = engine.count(PIECE + seat);
  const origins = pieces < PIECES && held & entering(seat) ? pieces + SIDE : pieces;
  const pays = copiesHeld(engine, seat, numbered(phase));
  // By what the first journey lands on: the best chance of a card for a tower after it.
  let afterTravel = 0;
  let afterDemolition = 0;
  let afterKnockoff = 0;
  let safeDemolition = 0;
  let safeKnockoff = 0;
  let paidPlan = false;
  let useful = 0;
  let playable = 0;
  for (let origin = 0; origin < origins; origin++) {
    const from = origin < pieces ? engine.cellWith(PIECE + seat, origin) : cellOf(pieces - origin - 1, seat);
    const danger = origin < pieces ? (theirs.onto[from] as number) : 0;
    for (let rest = origin < pieces ? held : held & entering(seat); rest; rest &= rest - 1) {
      const card = lowestCard(rest);
      const stride = STRIDES[card >> 2] as number;
      let to = from + stride;
      let steps = card & 3;
      for (; steps > 0 && cells[to] === EMPTY; steps--) to += stride;
      const content = cells[to];
      if (steps > 0 || content === WALL) continue;
      if (content !== EMPTY && content !== phase && content !== PIECE + 1 - seat) continue;
      const bit = 1 << card;
      const onward = towers[to] as number;
      const next = onward & (engine.copies(seat, card) > 1 ? held : held & ~bit);
      const chance = next ? 1 : unseen.chance(onward, 2);
      playable |= bit;
      if (next || content !== EMPTY) useful |= bit | next;
      if (content === EMPTY) {
        afterTravel = Math.max(afterTravel, chance);
        if (next && pays > (bit & numbered(phase) ? 1 : 0) + (next & ~numbered(phase) ? 0 : 1)) paidPlan = true;
        continue;
      }
      const safety = 1 - unseen.chance(danger | (theirs.onto[to] as number), HAND_SIZE);
      if (content === phase) {
        afterDemolition = Math.max(afterDemolition, chance);
        safeDemolition = Math.max(safeDemolition, safety);
      } else {
        afterKnockoff = Math.max(afterKnockoff, chance);
        safeKnockoff = Math.max(safeKnockoff, safety);
      }
    }
  }
  inputs.add(afterTravel);
  inputs.add(afterDemolition);
  inputs.add(afterKnockoff);
  inputs.add(safeDemolition);
  inputs.add(safeKnockoff);
  inputs.flag(paidPlan);
  inputs.add(sizeOf(useful) / 2);
  inputs.add(sizeOf(playable) / 3);
}

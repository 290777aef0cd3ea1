// What a player can work out from their view, with no card drawn.
import { ofSeat, type Seat } from '../../../sdk/index.js';
import { entryDirection, livePhase, pieceOf, QUIET_LIMIT, squareAfter, squaresOf } from './board.js';
import { CARD_KINDS, COPIES, directionOf, kindsNumbered, without } from './cards.js';
import { firstObstacle, judgeJourney } from './judge.js';
import { pointsOf } from './legal.js';
import { cardsOf, tableAfter } from './play.js';
import type { Card, CardMove, Move, Origin, PublicState, Square, View } from './types.js';
import { Action, SIDE } from './types.js';

const ENTRIES: readonly Origin[] = Array.from({ length: SIDE }, (_, column) => -column - 1);

/** Where a legal move lands or builds. */
export function targetOf({ turn }: PublicState, move: CardMove): Square {
  return move.action === Action.BUILD ? move.at : (squareAfter(move.from, turn, move.card) as Square);
}

/** The table after a legal move, as if the mover kept the turn and the phase, and drew nothing. */
export function viewAfter(view: View, move: CardMove): View {
  const used = cardsOf(move);
  const table = tableAfter(view, move, targetOf(view, move));
  return { ...view, ...table, hand: without(view.hand ?? [], used), spent: [...view.spent, ...used] };
}

/** A phase ends with one tower still standing. */
export function demolitionsLeft({ board, phase, phases }: PublicState): { count: number; ends: 'game' | 'phase' } {
  const count = Math.max(0, squaresOf(board, String(phase)).length - 1);
  // Until the last demolition, a new tower can still bring a later phase to life.
  const last = phase === phases || (count === 1 && livePhase(board, phase + 1, phases) > phases);
  return { count, ends: last ? 'game' : 'phase' };
}

/** For the mover. */
export interface Ending {
  readonly result: 'win' | 'lose' | 'draw';
  readonly own: number;
  readonly other: number;
}

/** How the game would stand if this legal move ended it. */
export function endingOf(view: PublicState, { action }: Move): Ending | undefined {
  if (!endsGame(view, action)) return undefined;
  const own = ofSeat(view.stocks, view.turn).points + pointsOf(action, view.phase);
  const other = ofSeat(view.stocks, 1 - view.turn).points;
  if (own === other) return { result: 'draw', own, other };
  return { result: own > other ? 'win' : 'lose', own, other };
}

function endsGame(view: PublicState, action: Action): boolean {
  if (action === Action.BUILD || action === Action.PAUSE) return false;
  if (action !== Action.DEMOLISH) return view.quiet + 1 >= QUIET_LIMIT;
  const { count, ends } = demolitionsLeft(view);
  return count === 1 && ends === 'game';
}

export function loses(view: PublicState, move: Move): boolean {
  return endingOf(view, move)?.result === 'lose';
}

export function copiesIn(cards: readonly Card[], card: Card): number {
  return cards.reduce((count, each) => count + Number(each === card), 0);
}

function originsOf({ board, stocks }: PublicState, seat: Seat, card: Card): Origin[] {
  const enters = ofSeat(stocks, seat).reserve > 0 && directionOf(card) === entryDirection(seat);
  return [...squaresOf(board, pieceOf(seat)), ...(enters ? ENTRIES : [])];
}

/** A piece of the viewer's, and the cards that would knock it off. */
export interface Threat {
  readonly square: Square;
  readonly cards: readonly Card[];
}

/** A card counts unless the viewer holds, or saw spent, all its copies. */
export function threatsTo(view: View): Threat[] {
  const { board, viewer, hand = [], spent } = view;
  if (viewer === 'spectator' || view.over) return [];
  const opponent = 1 - viewer;
  const threats = squaresOf(board, pieceOf(viewer)).map((square) => ({ square, cards: [] as Card[] }));
  for (const card of CARD_KINDS) {
    if (copiesIn(hand, card) + copiesIn(spent, card) === COPIES) continue;
    for (const from of originsOf(view, opponent, card)) {
      const to = squareAfter(from, opponent, card);
      const hit = threats.find(({ square }) => square === to);
      if (hit && firstObstacle(board, hit.square, card) === undefined) hit.cards.push(card);
    }
  }
  return threats.filter(({ cards }) => cards.length > 0);
}

/** The towers that a card of the mover's reaches, and that no spare card pays for. */
export function unpaidTowers(view: View): Square[] {
  const { hand = [], phase, turn } = view;
  const paid = new Set<Square>();
  const reached = new Set<Square>();
  for (const card of new Set(hand)) {
    for (const from of originsOf(view, turn, card)) {
      const to = judgeJourney(view, hand, { action: Action.DEMOLISH, from, card });
      if (typeof to === 'number') (kindsNumbered(hand, phase, card).length > 0 ? paid : reached).add(to);
    }
  }
  return [...reached].filter((square) => !paid.has(square)).sort((one, other) => one - other);
}

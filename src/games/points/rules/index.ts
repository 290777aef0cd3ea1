import type { Outcome, Random, Result, Rules, Seat, Viewer } from '../../../sdk/index.js';
import { accept, MAX_SEATS, refuse, seatStyle } from '../../../sdk/index.js';
import { ALL_CARDS, attackOf, GOAL, GROUPS, HAND_SIZE, KINDS, sorted } from './cards.js';
import { legalMoves, obstacle } from './legal.js';
import { decksFor, hasLeft, rivalsOf, turnOf } from './seats.js';
import { ranksIn, standingOf } from './standing.js';
import { Action, type Move, type PointsTypes, type Refusal, type State, type View } from './types.js';

function setup(_: PointsTypes['Options'], random: Random, seats = 2): State {
  const deck = random.shuffled(Array.from({ length: decksFor(seats) }, () => ALL_CARDS).flat());
  const hands = Array.from({ length: seats }, () => deck.splice(0, HAND_SIZE));
  return startTurn({ deck, hands, played: [], over: false, ...(seats > 2 && { seats }) });
}

function startTurn(state: State): State {
  const [drawn, ...deck] = state.deck;
  if (!drawn) return { ...state, over: true };
  const turn = turnOf(state);
  return { ...state, deck, hands: state.hands.map((hand, seat) => (seat === turn ? [...hand, drawn] : hand)) };
}

function play(state: State, seat: Seat, move: Move): Result<State, Refusal> {
  if (state.over) return refuse({ why: 'over' });
  if (seat !== turnOf(state)) return refuse({ why: 'not-your-turn' });
  const { action, card, target } = move;
  const hand = state.hands[seat] ?? [];
  if (!hand.includes(card)) return refuse({ why: 'not-held', card, hand: sorted(hand) });
  const refusal = obstacle(state, move);
  if (refusal) return refuse(refusal);
  const played = [...state.played, { seat, action, card, ...(target !== undefined && { target }) }];
  const after = { ...state, played, hands: state.hands.with(seat, hand.toSpliced(hand.indexOf(card), 1)) };
  return accept(standingOf(played, seat).total >= GOAL ? { ...after, over: true } : startTurn(after));
}

function leave(state: State, seat: Seat): State {
  if (state.over || hasLeft(state, seat)) return state;
  const after = { ...state, left: [...(state.left ?? []), { seat, after: state.played.length }] };
  if (rivalsOf(after, seat).length < 2) return { ...after, over: true };
  return seat === turnOf(state) ? startTurn(after) : after;
}

function view(state: State, viewer: Viewer): View {
  const { played, over, seats, left, deck, hands } = state;
  const open = { viewer, played, over, deckSize: deck.length, ...(seats && { seats }), ...(left && { left }) };
  const hand = viewer === 'spectator' || hasLeft(state, viewer) ? undefined : hands[viewer];
  return hand ? { ...open, hand } : open;
}

function outcome(state: State): Outcome | undefined {
  return state.over ? { ranks: ranksIn(state) } : undefined;
}

function makeMove({ action, card, target }: Move): string {
  return target === undefined ? `${action} ${card}` : `${action} ${card} ${seatStyle(target).letter}`;
}

const ALL_MOVES: readonly Move[] = [
  ...Object.values(Action).flatMap((action) => KINDS.map((card) => ({ action, card }))),
  ...GROUPS.flatMap((group) =>
    Array.from({ length: MAX_SEATS }, (_, target) => ({ action: Action.ATTACK, card: attackOf(group), target })),
  ),
];
const MOVES: ReadonlyMap<string, Move> = new Map(ALL_MOVES.map((move) => [makeMove(move), move]));

export const rules: Rules<PointsTypes> = {
  version: 1,
  seats: 2,
  maxSeats: MAX_SEATS,
  setup,
  waitingOn: (state) => (state.over ? [] : [turnOf(state)]),
  legalMoves,
  play,
  leave,
  // The cards drawn since are still in the earlier deck, so one shuffle hides them again.
  takeback: { restore: (earlier, random) => ({ ...earlier, deck: random.shuffled(earlier.deck) }) },
  view,
  outcome,
  delivery: () => 'post',
  makeMove,
  parseMove: (text) => MOVES.get(text),
};

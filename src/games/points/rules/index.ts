import type { Outcome, Random, Result, Rules, Seat, Viewer } from '../../../sdk/index.js';
import { accept, ranksOf, refuse, withSeat } from '../../../sdk/index.js';
import { ALL_CARDS, actionOf, GOAL, HAND_SIZE, KINDS, sorted } from './cards.js';
import { legalMoves, obstacle } from './legal.js';
import { standingOf, turnOf } from './standing.js';
import { Action, type Move, type PointsTypes, type Refusal, type State, type View } from './types.js';

function setup(_: PointsTypes['Options'], random: Random): State {
  const deck = random.shuffled(ALL_CARDS);
  const hands = [deck.splice(0, HAND_SIZE), deck.splice(0, HAND_SIZE)] as const;
  return startTurn({ deck, hands, played: [], over: false });
}

function startTurn(state: State): State {
  const [drawn, ...deck] = state.deck;
  if (!drawn) return { ...state, over: true };
  const turn = turnOf(state.played);
  return { ...state, deck, hands: withSeat(state.hands, turn, [...state.hands[turn], drawn]) };
}

function play(state: State, seat: Seat, { action, card }: Move): Result<State, Refusal> {
  if (state.over) return refuse({ why: 'over' });
  if (seat !== turnOf(state.played)) return refuse({ why: 'not-your-turn' });
  const hand = state.hands[seat];
  if (!hand.includes(card)) return refuse({ why: 'not-held', card, hand: sorted(hand) });
  if (action !== Action.DISCARD) {
    if (action !== actionOf(card)) return refuse({ why: 'wrong-action', card });
    const refusal = obstacle(card, standingOf(state.played, seat), standingOf(state.played, 1 - seat));
    if (refusal) return refuse(refusal);
  }
  const played = [...state.played, { seat, action, card }];
  const after = { ...state, played, hands: withSeat(state.hands, seat, hand.toSpliced(hand.indexOf(card), 1)) };
  return accept(standingOf(played, seat).total >= GOAL ? { ...after, over: true } : startTurn(after));
}

function view({ played, over, deck, hands }: State, viewer: Viewer): View {
  const open = { viewer, played, over, deckSize: deck.length };
  return viewer === 0 || viewer === 1 ? { ...open, hand: hands[viewer] } : open;
}

function outcome({ over, played }: State): Outcome | undefined {
  return over ? { ranks: ranksOf([standingOf(played, 0).total, standingOf(played, 1).total]) } : undefined;
}

function makeMove({ action, card }: Move): string {
  return `${action} ${card}`;
}

const MOVES: ReadonlyMap<string, Move> = new Map(
  Object.values(Action).flatMap((action) => KINDS.map((card) => [makeMove({ action, card }), { action, card }])),
);

export const rules: Rules<PointsTypes> = {
  version: 1,
  seats: 2,
  setup,
  waitingOn: ({ over, played }) => (over ? [] : [turnOf(played)]),
  legalMoves,
  play,
  // The cards drawn since are still in the earlier deck, so one shuffle hides them again.
  takeback: { restore: (earlier, random) => ({ ...earlier, deck: random.shuffled(earlier.deck) }) },
  view,
  outcome,
  delivery: () => 'post',
  makeMove,
  parseMove: (text) => MOVES.get(text),
};

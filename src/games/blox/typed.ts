import { accept, type Language, type Result, refuse, type Typed } from '../../sdk/index.js';
import { isReserve, makeOrigin } from './rules/board.js';
import { kindsNumbered } from './rules/cards.js';
import { judgeJourney, judgeSite, judgeTurn } from './rules/judge.js';
import { readCard, readOrigin } from './rules/spelling.js';
import type { Card, Journey, Move, Refusal, TypedOption, View } from './rules/types.js';
import { Action } from './rules/types.js';

/** Turns a command's options into a move, which the rules have yet to judge. */
export function readMove(view: View, action: Action, typed: Typed, language: Language = 'en'): Result<Move, Refusal> {
  if (action === Action.PAUSE) return accept({ action });
  const outOfTurn = judgeTurn(view, view.viewer);
  if (outOfTurn) return refuse(outOfTurn);
  if (action === Action.EXCHANGE) return accept({ action });
  return action === Action.BUILD ? readBuild(view, typed, language) : readJourney(view, action, typed, language);
}

/** The options that `readMove` turns back into this move. */
export function typedForm(move: Move): Readonly<Record<string, string>> {
  switch (move.action) {
    case Action.EXCHANGE:
    case Action.PAUSE:
      return {};
    case Action.BUILD:
      return { at: makeOrigin(move.at), card: move.card };
    case Action.ADD:
      return { card: move.card, column: String(-move.from) };
    case Action.DEMOLISH:
      return { from: makeOrigin(move.from), card: move.card, pay: move.pay };
    default:
      return { from: makeOrigin(move.from), card: move.card };
  }
}

function readBuild(view: View, typed: Typed, language: Language): Result<Move, Refusal> {
  const at = readOrigin(typed.at ?? '');
  if (at === undefined || isReserve(at)) return badOption('at');
  const unfit = judgeSite(view, at);
  if (unfit) return refuse(unfit);
  const card = readPayment(view, typed, language, 'card', view.phase + 1);
  return card.ok ? accept({ action: Action.BUILD, at, card: card.value }) : card;
}

function readJourney(view: View, action: Journey['action'], typed: Typed, language: Language): Result<Move, Refusal> {
  const option = action === Action.ADD ? 'column' : 'from';
  const from = readOrigin(typed[option] ?? '');
  if (from === undefined || (action === Action.ADD && !isReserve(from))) return badOption(option);
  const card = readCard(typed.card ?? '', language);
  if (!card) return badOption('card');
  if (action !== Action.DEMOLISH) return accept({ action, from, card });

  // Nobody should be asked which card pays for a journey that cannot be made.
  const to = judgeJourney(view, view.hand ?? [], { action, from, card });
  if (typeof to !== 'number') return refuse(to);
  const pay = readPayment(view, typed, language, 'pay', view.phase, card);
  return pay.ok ? accept({ action, from, card, pay: pay.value }) : pay;
}

function readPayment(
  view: View,
  typed: Typed,
  language: Language,
  option: 'pay' | 'card',
  number: number,
  played?: Card,
): Result<Card, Refusal> {
  const text = typed[option]?.trim();
  if (text) {
    const card = readCard(text, language);
    return card ? accept(card) : badOption(option);
  }
  const cards = kindsNumbered(view.hand ?? [], number, played);
  if (cards.length > 1) return refuse({ why: 'several-cards-fit', option, cards });
  return cards[0] ? accept(cards[0]) : refuse({ why: 'no-card-fits', option, number });
}

function badOption(option: TypedOption): Result<never, Refusal> {
  return refuse({ why: 'bad-option', option });
}

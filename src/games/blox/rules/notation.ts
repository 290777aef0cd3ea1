import { isReserve, makeOrigin, ROWS } from './board.js';
import { CARD_KINDS } from './cards.js';
import { Action, type Card, type Move, type Origin, SIDE } from './types.js';

/** `exchange`, `build a7 W2`, `move g7 E2`, `demolish x3 S1 N1`. */
export function makeMove(move: Move): string {
  if (!('card' in move)) return move.action;
  if (move.action === Action.BUILD) return `${move.action} ${makeOrigin(move.at)} ${move.card}`;
  const journey = `${move.action} ${makeOrigin(move.from)} ${move.card}`;
  return move.action === Action.DEMOLISH ? `${journey} ${move.pay}` : journey;
}

export function parseMove(text: string): Move | undefined {
  if (text === Action.EXCHANGE || text === Action.PAUSE) return { action: text };
  const words = text.split(' ', 5);
  const [action, place = '', first, second] = words;
  const from = parseOrigin(place);
  const card = parseCard(first);
  if (from === undefined || !card || words.length !== (action === Action.DEMOLISH ? 4 : 3)) return undefined;
  switch (action) {
    case Action.BUILD:
      return isReserve(from) ? undefined : { action, at: from, card };
    case Action.DEMOLISH: {
      const pay = parseCard(second);
      return pay && { action, from, card, pay };
    }
    case Action.ADD:
    case Action.MOVE:
    case Action.KNOCKOFF:
      return { action, from, card };
    default:
      return undefined;
  }
}

export function parseCard(text: string | undefined): Card | undefined {
  return CARD_KINDS.find((card) => card === text);
}

export function parseOrigin(text: string): Origin | undefined {
  if (!/^[a-ix][1-9]$/.test(text)) return undefined;
  const column = Number(text[1]);
  return text[0] === 'x' ? -column : ROWS.indexOf(text.charAt(0)) * SIDE + column - 1;
}

import { accept, plain, type Result, refuse, type Seat, type Typed } from '../../sdk/index.js';
import { actionOf, groupOf, KINDS } from './rules/cards.js';
import { openTargets } from './rules/legal.js';
import { isTable, rivalsOf, seatsOf, turnOf } from './rules/seats.js';
import { Action, type Card, type Move, type Refusal, type View } from './rules/types.js';
import { letterOf, text } from './text.js';

const LONGEST_TYPED = 100;

/** Letters and digits alone, in lower case and without accents. */
function bare(typed: string): string {
  return plain(typed).replace(/[^\p{L}\p{N}]/gu, '');
}

/** The words that every language lists under this id. */
function listed(id: string): string[] {
  return Object.values(text.all(id)).flatMap((list) => list.split(','));
}

function spellings(card: Card): string[] {
  const names = [...listed(`card-${card.toLowerCase()}`), ...listed(`nicknames-${card.toLowerCase()}`)];
  const group = groupOf(card);
  if (!group) {
    const amounts = [card, ...listed(`nicknames-${card}`)];
    return [...names, ...amounts.flatMap((amount) => listed('typed-units').map((unit) => amount + unit))];
  }
  const words = actionOf(card) === Action.ATTACK ? listed('typed-attack') : listed('typed-parry');
  return [
    ...[card.charAt(0), ...words].flatMap((word) => [word + group, group + word]),
    ...names.flatMap((name) => [name, card + name, name + card]),
  ];
}

const CARDS: ReadonlyMap<string, Card> = new Map([
  ...KINDS.flatMap((card) => spellings(card).map((spelling) => [bare(spelling), card] as const)),
  // Last, so that no language can take a card's own code.
  ...KINDS.map((card) => [bare(card), card] as const),
]);

export function readCard(typed: string): Card | undefined {
  return typed.length > LONGEST_TYPED ? undefined : CARDS.get(bare(typed));
}

export function readMove(verb: 'play' | 'discard', typed = ''): Result<Move, Refusal> {
  const card = readCard(typed);
  if (!card) return refuse({ why: 'unreadable' });
  return accept({ action: verb === 'discard' ? Action.DISCARD : actionOf(card), card });
}

/** A car's letter, or else a name that only one player has. */
function readSeat(view: View, typed: string, names: readonly string[]): Seat | undefined {
  const wanted = bare(typed);
  const lettered = seatsOf(view).find((seat) => bare(letterOf(seat)) === wanted);
  const named = seatsOf(view).filter((seat) => wanted !== '' && bare(names[seat] ?? '') === wanted);
  return lettered ?? (named.length === 1 ? named[0] : undefined);
}

/** A card with its target, which may be left out when only one rival can be attacked. */
export function readPlay(view: View, typed: Typed, names: readonly string[] = []): Result<Move, Refusal> {
  const read = readMove('play', typed.card);
  if (!read.ok) return read;
  const move = read.value;
  if (move.action !== Action.ATTACK) return typed.target ? refuse({ why: 'takes-no-target', card: move.card }) : read;
  if (!typed.target) {
    const [target, another] = openTargets(view);
    return isTable(view) && target !== undefined && another === undefined ? accept({ ...move, target }) : read;
  }
  const target = readSeat(view, typed.target, names);
  if (target === undefined) return refuse({ why: 'unknown-target' });
  return !isTable(view) && rivalsOf(view, turnOf(view)).includes(target) ? read : accept({ ...move, target });
}

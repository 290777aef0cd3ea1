import {
  accept,
  isSameText,
  type Language,
  plain,
  plainCode,
  type Result,
  refuse,
  type Seat,
  type Typed,
  vocabulary,
} from '../../sdk/index.js';
import { actionOf, groupOf, KINDS } from './rules/cards.js';
import { openTargets } from './rules/legal.js';
import { isTable, rivalsOf, seatsOf, turnOf } from './rules/seats.js';
import { Action, type Card, type Move, type Refusal, type View } from './rules/types.js';
import { letterOf, text } from './text.js';

const LONGEST_TYPED = 100;

/** Letters, their accents and digits alone. */
function lettersOf(typed: string): string {
  return typed.replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}

/** Names are folded like codes, in the list and when typed, so that `А2 прокол` is read in either alphabet. */
function bare(typed: string): string {
  return lettersOf(plainCode(plain(typed)));
}

function spellings(card: Card, language: Language): string[] {
  const listed = (id: string): string[] => text(language, id).split(',');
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

const CARDS = vocabulary<Card>(
  (language) => [
    ...KINDS.flatMap((card) => spellings(card, language).map((spelling) => [spelling, card] as const)),
    // Last, so that no language can take a card's own code.
    ...KINDS.map((card) => [card, card] as const),
  ],
  bare,
);

export function readCard(typed: string, language: Language = 'en'): Card | undefined {
  return typed.length > LONGEST_TYPED ? undefined : CARDS(language).get(bare(typed));
}

export function readMove(verb: 'play' | 'discard', typed = '', language: Language = 'en'): Result<Move, Refusal> {
  const card = readCard(typed, language);
  if (!card) return refuse({ why: 'unreadable' });
  return accept({ action: verb === 'discard' ? Action.DISCARD : actionOf(card), card });
}

/** A car's letter, or else a name that only one player has, or else a Cyrillic letter that stands for a car's. */
function readSeat(view: View, typed: string, names: readonly string[]): Seat | undefined {
  const wanted = lettersOf(plain(typed));
  const lettered = (letter: string): Seat | undefined => seatsOf(view).find((seat) => plain(letterOf(seat)) === letter);
  const isNamed = (name = ''): boolean =>
    wanted === lettersOf(plain(name)) || isSameText(lettersOf(name), lettersOf(typed));
  const named = seatsOf(view).filter((seat) => wanted !== '' && isNamed(names[seat]));
  return lettered(wanted) ?? (named.length === 1 ? named[0] : lettered(plainCode(wanted)));
}

/** A card with its target, which may be left out when only one rival can be attacked. */
export function readPlay(
  view: View,
  typed: Typed,
  names: readonly string[] = [],
  language: Language = 'en',
): Result<Move, Refusal> {
  const read = readMove('play', typed.card, language);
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

import { accept, LANGUAGES, plain, type Result, refuse } from '../../sdk/index.js';
import { actionOf, groupOf, KINDS } from './rules/cards.js';
import { Action, type Card, type Move, type Refusal } from './rules/types.js';
import { cardNames, NICKNAMES } from './text/cards.js';

const LONGEST_TYPED = 100;
const UNITS = ['', 'p', 'pt', 'pts', 'point', 'points', 'km'];
const ATTACK_WORDS = ['a', 'attack', 'attaque'];
const PARRY_WORDS = ['p', 'parry', 'parade'];

/** Letters and digits alone, in lower case and without accents. */
function bare(text: string): string {
  return plain(text).replace(/[^\p{L}\p{N}]/gu, '');
}

function spellings(card: Card): string[] {
  const names = [...LANGUAGES.map((language) => cardNames[language][card]), ...NICKNAMES[card]];
  const group = groupOf(card);
  if (!group) return [card, ...NICKNAMES[card]].flatMap((amount) => UNITS.map((unit) => amount + unit));
  const words = actionOf(card) === Action.ATTACK ? ATTACK_WORDS : PARRY_WORDS;
  return [
    ...words.flatMap((word) => [word + group, group + word]),
    ...names.flatMap((name) => [name, card + name, name + card]),
  ];
}

const CARDS: ReadonlyMap<string, Card> = new Map(
  KINDS.flatMap((card) => spellings(card).map((spelling) => [bare(spelling), card])),
);

export function readCard(text: string): Card | undefined {
  return text.length > LONGEST_TYPED ? undefined : CARDS.get(bare(text));
}

export function readMove(verb: 'play' | 'discard', text = ''): Result<Move, Refusal> {
  const card = readCard(text);
  if (!card) return refuse({ why: 'unreadable' });
  return accept({ action: verb === 'discard' ? Action.DISCARD : actionOf(card), card });
}

import { LRUCache } from 'lru-cache';
import { clip } from '../../i18n/clip.js';
import { areAlike, readingsOf } from '../../i18n/look-alike.js';
import { LANGUAGES, say } from '../../i18n/text.js';
import { isPerson, NOBODY, type Player } from '../../manager/members/players.js';
import { sdkText } from '../../sdk/default-words.js';

/** Discord's longest name. Games fit their texts to it. */
const NAME_LIMIT = 32;
const SHORTEST_CLIP = 5;
/** Enough for the players of some 2,000 duels. */
const REMEMBERED_CHARACTERS = 400_000;

/** The bot's own names for those who are not members. */
const RESERVED = [
  NOBODY.name,
  ...LANGUAGES.flatMap((language) =>
    ['easy', 'normal', 'hard'].map((level) =>
      say(language, 'computer-name', { level: sdkText(language, `level-${level}`) }),
    ),
  ),
].flatMap(readingsOf);

/** How names are written in text, or in pictures. */
export interface Medium {
  /** What a player may be called, most familiar first. */
  labels(player: Player): readonly [familiar: string, longer: string, ...others: string[]];
  /** The part of a label that the reader is sure to see. */
  shown(label: string): string;
}

/** "Kim (kim_lee)". The name gives way to the account's, which no other member has. */
export function withAccount(name: string, username: string): string {
  const room = NAME_LIMIT - ` (${username})`.length;
  return name.length > room && room < SHORTEST_CLIP ? username : `${clip(name, room)} (${username})`;
}

/** Makes a function that names players so that none can be taken for another, nor a member for the computer. */
export function distinctNamer(medium: Medium): (players: readonly Player[]) => string[] {
  const readings = new LRUCache<string, string[]>({
    max: 2000,
    memoMethod: (label) => readingsOf(medium.shown(label)),
  });

  function choicesOf(player: Player, index: number): string[] {
    const labels = medium.labels(player);
    const [familiar, longer] = labels;
    const isFree = (label: string): boolean => !areAlike(readings.memo(label), RESERVED);
    // Those without an account keep their name for as long as a member could be the one to change.
    const own = isPerson(player) ? labels.filter(isFree) : labels.map(() => familiar);
    return [...own, `#${index + 1} ${isPerson(player) ? longer : familiar}`];
  }

  function namesOf(players: readonly Player[]): string[] {
    const choices = players.map(choicesOf);
    for (;;) {
      const names = choices.map(([name = '']) => name);
      const read = names.map((name) => readings.memo(name));
      const hasTwin = read.map((own, index) => read.some((other, at) => at !== index && areAlike(own, other)));
      const changing = choices.filter(({ length }, index) => hasTwin[index] && length > 1);
      if (changing.length === 0) return names;
      for (const left of changing) left.shift();
    }
  }

  // A turn names its players many times over.
  const named = new LRUCache<string, string[], readonly Player[]>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (_, key) => key.length,
    memoMethod: (_key, _stale, { context }) => namesOf(context),
  });
  return (players) => [...named.memo(JSON.stringify(players), { context: players })];
}

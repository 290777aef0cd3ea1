import { type Language, shippedText } from '../../i18n/text.js';

const text = shippedText('viewer');

const WORDS = [
  'play',
  'pause',
  'back',
  'forward',
  'speed',
  'turn',
  'turn-of',
  'end',
  'start',
  'rainy',
  'dry',
  'zoom-in',
  'zoom-out',
  'zoom-fit',
  'follow',
  'map',
  'keys',
  'seed',
  'people',
  'scores',
  'sphere',
  'sphere-named',
  'cell',
  'load',
  'energy',
  'beans',
  'seeds',
  'order',
  'no-order',
  'worked',
  'log',
  'no-lines',
  'private',
  'whole-log',
  'empty-log',
  'lines',
  'failures',
  'previous-line',
  'next-line',
  'previous-failure',
  'next-failure',
  'cube',
  'water',
  'plant',
  'empty',
  'rock',
  'sand',
  'cotton',
  'well',
  'well-of',
  'ripe',
  'steps-left',
  'wild',
  'sown-by',
  'account',
  'cannot-open',
] as const;
export type Word = (typeof WORDS)[number];

const BLANKS = Object.fromEntries(
  ['turn', 'turns', 'seed', 'letter', 'name', 'beans', 'steps'].map((name) => [name, `{${name}}`]),
);

/** With blanks such as `{turn}`, which the page fills. */
export function wordsIn(language: Language): Record<Word, string> {
  return Object.fromEntries(WORDS.map((id) => [id, text(language, id, BLANKS)])) as Record<Word, string>;
}

import { clip } from '../i18n/clip.js';
import { type Language, shippedText, type Text, type Values } from '../i18n/text.js';
import {
  type Control,
  type ControlRow,
  type GameTypes,
  MAX_CHOICES,
  type Rules,
  type Scene,
  type Words,
} from './contract.js';
import { nameOf } from './seats.js';
import { capitalised } from './wording.js';

export const sdkText = shippedText('sdk');

const IN_A_ROW = 5;
/** A message has five rows, and an open offer takes one. */
const ROWS = 4;
const TEXT_BOARD_LIMIT = 1200;
const MOVES_SUGGESTED = 3;
export const SUMMARY_LIMIT = 100;

/** The host's refusal of a typed move that is not among the legal ones. */
export interface NotAMove {
  readonly why: 'not-a-move';
  readonly moves: readonly string[];
}

export function levelName(text: Text, level: string, language: Language): string {
  const source = [text, sdkText].find((each) => each.has(`level-${level}`));
  return source?.(language, `level-${level}`) ?? capitalised(level);
}

export function defaultWords<T extends GameTypes>(rules: Rules<T>, text: Text, own: Partial<Words<T>> = {}): Words<T> {
  const title = (language: Language): string => text(language, 'title');
  const playing = (_: unknown, { language, names }: Scene): string =>
    sdkText(language, 'playing', { game: words.title(language), names });
  const label = (move: string, language: Language): string =>
    text.has('move') ? text(language, 'move', { move }) : move;

  const words: Words<T> = {
    title,
    help: (language) => text(language, 'help'),
    summary(language) {
      const id = ['summary', 'description'].find((each) => text.has(each));
      return id ? text(language, id) : firstSentence(words.help(language));
    },
    terms: () => [],
    level: (level, language) => levelName(text, level, language),
    lastMove(view, scene) {
      const { last, language } = scene;
      if (!last) return playing(view, scene);
      const name = nameOf(last.seat, scene);
      if (last.move === undefined) return sdkText(language, 'played-secretly', { name });
      if (text.has('played')) return text(language, 'played', { name, move: last.move });
      return sdkText(language, 'played-openly', { name, move: label(last.move, language) });
    },
    score: () => '',
    hand: playing,
    altText: (view, scene) =>
      text.has('picture') ? text(scene.language, 'picture') : clip(`${playing(view, scene)}. ${outline(view)}`, 1024),
    textBoard: (view) => `\`\`\`\n${clip(outline(view).replaceAll('`', "'"), TEXT_BOARD_LIMIT)}\n\`\`\``,
    exported: (view, scene) => `${playing(view, scene)}\n\n${outline(view)}\n`,
    move: (_, move, language) => label(rules.makeMove(move), language),
    controls: (view, { language, page }) =>
      layOut(
        rules.legalMoves(view).map((move) => ({ tap: { move }, label: words.move(view, move, language) })),
        Number(page) || 0,
        language,
      ),
    ...own,
    refusal(refusal, language) {
      const { why, ...fields } = Object(refusal) as { why?: string } & Values;
      if (why === 'not-a-move') {
        const { moves } = refusal as NotAMove;
        const shown = moves.slice(0, MOVES_SUGGESTED).map((move) => `\`${move}\``);
        return sdkText(language, moves.length > 0 ? 'not-a-move' : 'not-allowed', {
          count: moves.length,
          moves: shown,
        });
      }
      if (own.refusal) return own.refusal(refusal, language);
      return text.has(`refusal-${why}`) ? text(language, `refusal-${why}`, fields) : sdkText(language, 'not-allowed');
    },
  };
  return words;
}

/** Plain, and without a heading that comes before it. */
function firstSentence(markdown: string): string {
  const prose = markdown
    .replace(/^#+ .*$/gm, '')
    .replace(/[*_`]/g, '')
    .trim();
  return clip(prose.split(/(?<=[.!?])\s|\n/)[0] ?? '', SUMMARY_LIMIT);
}

/** Buttons while they fit, in even rows; then menus; then pages of menus. */
function layOut<Move>(controls: readonly Control<Move>[], page: number, language: Language): ControlRow<Move>[] {
  if (controls.length <= ROWS * IN_A_ROW) {
    const perRow = Math.ceil(controls.length / Math.ceil(controls.length / IN_A_ROW));
    return groupsOf(controls, perRow).map((buttons) => ({ buttons }));
  }
  const placeholder = sdkText(language, 'choose-move');
  const menus = groupsOf(controls, MAX_CHOICES).map((menu) => ({ menu, placeholder }));
  if (menus.length <= ROWS) return menus;
  const pages = groupsOf(menus, ROWS - 1);
  const more = { tap: { page: String((page + 1) % pages.length) }, label: sdkText(language, 'more-moves') };
  return [...(pages[page] ?? pages[0] ?? []), { buttons: [more] }];
}

function groupsOf<Item>(items: readonly Item[], size: number): Item[][] {
  const count = items.length === 0 ? 0 : Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, index) => items.slice(index * size, (index + 1) * size));
}

/** A view as lines that a person can read: a field a line, and a row a line for a grid. */
function outline(view: unknown): string {
  const cell = (value: unknown): string => {
    if (Array.isArray(value)) return value.map(cell).join(' ');
    return value === null || value === '' ? '.' : typeof value === 'object' ? JSON.stringify(value) : String(value);
  };
  const field = ([name, value]: [string, unknown]): string =>
    Array.isArray(value) && value.some(Array.isArray)
      ? [`${name}:`, ...value.map((row) => `  ${cell(row)}`)].join('\n')
      : `${name}: ${cell(value)}`;
  return Object.entries(Object(view))
    .filter(([, value]) => value !== undefined)
    .map(field)
    .join('\n');
}

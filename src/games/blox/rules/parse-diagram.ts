import { accept, plain, type Result, refuse, type Seat } from '../../../sdk/index.js';
import { livePhase, PHASES, PIECES, pieceOf, QUIET_LIMIT, squaresOf } from './board.js';
import { COPIES, HAND_SIZE } from './cards.js';
import { readCard } from './spelling.js';
import type { Card, DiagramPart, Options, Position, Refusal, SetupRefusal, Stock } from './types.js';
import { SIDE } from './types.js';

export const MAX_DIAGRAM_BYTES = 64 * 1024;

/** A line that is not blank, in lower case with single spaces. */
interface Line {
  readonly number: number;
  readonly text: string;
}

/** What a line says: the first group of its part's pattern, without spaces. */
interface Field {
  readonly line: number;
  readonly value: string;
}

const PATTERNS: Readonly<Record<DiagramPart, RegExp>> = {
  phase: /\bphase ?:? ?([1-3])$/,
  playerA: /^player ?a ?:? ?(\d{1,3})(?: ?(?:pts?|points?)\.?)?$/,
  playerB: /^player ?b ?:? ?(\d{1,3})(?: ?(?:pts?|points?)\.?)?$/,
  piecesA: /^pieces ?:?([a ]*)$/,
  piecesB: /^pieces ?:?([b ]*)$/,
  blocks: /^blocks ?:? ?(\d)$/,
  hand: /^([nsewo1-4? ,]+)$/,
  north: /^(north)$/,
  row: /^(?:west)?([.1-4ab ]+)(?:east)?$/,
  south: /^(south)$/,
  turn: /^turn ?:? ?([ab])$/,
  phases: /^phases ?:? ?([1-3])$/,
  quiet: /^quiet ?:? ?(\d{1,2}|100)$/,
};

const LAYOUT: readonly DiagramPart[] = [
  ...(['phase', 'playerA', 'piecesA', 'blocks', 'hand', 'north'] as const),
  ...Array<DiagramPart>(SIDE).fill('row'),
  ...(['south', 'hand', 'piecesB', 'blocks', 'playerB'] as const),
];

const SETTINGS = ['turn', 'phases', 'quiet'] as const;
type Settings = Partial<Record<(typeof SETTINGS)[number], string>>;

interface Asked {
  readonly phases?: number | undefined;
  readonly diagram?: string | undefined;
}

/** A challenge's options. A position whose phase is already finished opens in the next one that is not. */
export function readOptions({ phases: asked, diagram }: Asked): Result<Options, Refusal> {
  if (asked !== undefined && !(Number.isInteger(asked) && asked >= 1 && asked <= PHASES)) {
    return refuse({ why: 'bad-phases' });
  }
  if (diagram === undefined) return accept({ phases: asked ?? PHASES });
  const parsed = parseDiagram(diagram);
  if (!parsed.ok) return parsed;
  const position = parsed.value;
  const phases = asked ?? position.phases;
  const phase = livePhase(position.board, position.phase, PHASES);
  if (phase > PHASES || position.quiet >= QUIET_LIMIT) return refuse({ why: 'already-over' });
  if (phase > phases) return refuse({ why: 'past-last-phase', phase, phases });
  return accept({ phases, position: { ...position, phase, phases } });
}

/** The side of a file that shows one hand only. It is the challenger's, or the opponent would get their cards. */
export function seatShown({ position }: Options): Seat | undefined {
  const [a, b] = position?.hands ?? [];
  if (Boolean(a) === Boolean(b)) return undefined;
  return a ? 0 : 1;
}

/** Reads a diagram out of any text. Whether its game can still be played is for `readOptions` to say. */
export function parseDiagram(text: string): Result<Position, SetupRefusal> {
  if (text.length > MAX_DIAGRAM_BYTES) return refuse({ why: 'diagram-too-long' });
  const lines = linesOf(text);
  const [start, second] = startsOf(lines);
  if (start === undefined) return refuse({ why: 'no-diagram' });
  const fields = readFields(lines.slice(start));
  if (!fields.ok) return fields;
  const another = lines[second ?? lines.length];
  if (another) return refuse({ why: 'second-diagram', line: another.number });
  const settings = readSettings(lines.slice(start + LAYOUT.length));
  return settings.ok ? assemble(fields.value, settings.value) : settings;
}

function linesOf(text: string): Line[] {
  return plain(text.replaceAll('\0', ''))
    .split(/\r\n|[\n\r\u0085\u2028\u2029]/)
    .map((line, index) => ({
      number: index + 1,
      text: line
        .replace(/[\s\p{Cc}`*"“”]+/gu, ' ')
        .replace(/^[ >]+/, '')
        .replace(/[·•]/g, '.')
        .trim(),
    }))
    .filter((line) => line.text !== '');
}

/** Prose may mention a phase too, so a diagram is known by its first two lines, or failing that by one of them. */
function startsOf(lines: readonly Line[]): number[] {
  const opens = (index: number): boolean => /\bphase ?(?::|\d+$)/.test(lines[index]?.text ?? '');
  const namesA = (index: number): boolean => /^player ?a ?:? ?-?\d/.test(lines[index]?.text ?? '');
  const indexes = [...lines.keys()];
  const sure = indexes.filter((index) => opens(index) && namesA(index + 1));
  if (sure.length > 0) return sure;
  const player = indexes.find(namesA);
  return player === undefined ? indexes.filter(opens).slice(0, 1) : [Math.max(player - 1, 0)];
}

function readValue(part: DiagramPart, line: Line): string | undefined {
  return PATTERNS[part].exec(line.text)?.[1]?.replace(/[ ,]/g, '');
}

function readFields(lines: readonly Line[]): Result<Field[], SetupRefusal> {
  const fields: Field[] = [];
  for (const [index, expected] of LAYOUT.entries()) {
    const line = lines[index];
    if (!line) return refuse({ why: 'diagram-cut-short', line: lines.at(-1)?.number ?? 1, expected });
    const value = readValue(expected, line);
    if (value === undefined) return refuse({ why: 'bad-line', line: line.number, expected });
    if (expected === 'row' && value.length !== SIDE) {
      return refuse({ why: 'row-length', line: line.number, squares: value.length });
    }
    fields.push({ line: line.number, value });
  }
  return accept(fields);
}

function readSettings(lines: readonly Line[]): Result<Settings, SetupRefusal> {
  const settings: Settings = {};
  for (const line of lines) {
    // A near miss such as `Turn = B` or `Phase: 1` must not pass for prose, or the default would silently apply.
    const word = /^(turn|phase|quiet)s? ?(?:[:=]|[ab]$|\d+$)/.exec(line.text)?.[1];
    const expected = word && SETTINGS.find((setting) => setting.startsWith(word));
    if (!expected) continue;
    const value = readValue(expected, line);
    if (value === undefined) return refuse({ why: 'bad-line', line: line.number, expected });
    if (expected in settings) return refuse({ why: 'repeated-line', line: line.number });
    settings[expected] = value;
  }
  return accept(settings);
}

function assemble(fields: readonly Field[], settings: Settings): Result<Position, SetupRefusal> {
  const all = (part: DiagramPart): Field[] => fields.filter((_, index) => LAYOUT[index] === part);
  const one = (part: DiagramPart, nth = 0): Field => all(part)[nth] as Field;
  const board = all('row')
    .map((row) => row.value.toUpperCase())
    .join('');
  const stocks: Stock[] = [];
  const hands: (Card[] | null)[] = [];
  for (const seat of [0, 1]) {
    const piece = pieceOf(seat);
    const { line, value: reserve } = one(`pieces${piece}`);
    const pieces = reserve.length + squaresOf(board, piece).length;
    if (pieces !== PIECES) return refuse({ why: 'piece-count', line, seat, pieces });
    const hand = readHand(one('hand', seat), hands[0] ?? []);
    if (!hand.ok) return hand;
    hands.push(hand.value);
    const points = Number(one(`player${piece}`).value);
    stocks.push({ points, blocks: Number(one('blocks', seat).value), reserve: reserve.length });
  }
  return accept({
    board,
    phase: Number(one('phase').value),
    phases: Number(settings.phases ?? PHASES),
    turn: settings.turn === 'b' ? 1 : 0,
    quiet: Number(settings.quiet ?? 0),
    stocks: stocks as [Stock, Stock],
    hands: [hands[0] ?? null, hands[1] ?? null],
  });
}

function readHand({ line, value }: Field, otherHand: readonly Card[]): Result<Card[] | null, SetupRefusal> {
  if (value === '??'.repeat(HAND_SIZE)) return accept(null);
  const pairs = value.length === 2 * HAND_SIZE ? (value.match(/../g) ?? []) : [];
  const hand = pairs.flatMap((pair) => readCard(pair) ?? []);
  if (hand.length !== HAND_SIZE) return refuse({ why: 'bad-line', line, expected: 'hand' });
  const shown = [...hand, ...otherHand];
  const card = hand.find((kind) => shown.filter((other) => other === kind).length > COPIES);
  return card ? refuse({ why: 'too-many-copies', line, card }) : accept(hand);
}

import { ofSeat, type Seat } from '../../../sdk/index.js';
import { PHASES, pieceOf } from './board.js';
import { HAND_SIZE } from './cards.js';
import { SIDE, type View } from './types.js';

const MIDDLE_ROW = 4;

export function rowsOf(board: string): string[] {
  return Array.from({ length: SIDE }, (_, row) => [...board.slice(row * SIDE, (row + 1) * SIDE)].join(' '));
}

/** The position as text. A hand that the viewer may not see is written `??`. */
export function makeDiagram(view: View): string {
  const side = (seat: Seat): readonly [player: string, pieces: string, blocks: string, hand: string] => {
    const { points, blocks, reserve } = ofSeat(view.stocks, seat);
    const hand = view.viewer === seat && view.hand ? view.hand : Array<string>(HAND_SIZE).fill('??');
    const piece = pieceOf(seat);
    return [
      `Player ${piece}: ${points} pts`,
      `Pieces:${` ${piece}`.repeat(reserve)}`,
      `Blocks: ${blocks}`,
      hand.join(' '),
    ];
  };
  const [player, pieces, blocks, hand] = side(1);
  const lines = [
    `Phase: ${view.phase}`,
    ...side(0),
    'North',
    ...rowsOf(view.board).map((squares, row) => (row === MIDDLE_ROW ? `West ${squares} East` : `     ${squares}`)),
    'South',
    hand,
    pieces,
    blocks,
    player,
  ];
  if (view.turn !== 0) lines.push('Turn: B');
  if (view.phases !== PHASES) lines.push(`Phases: ${view.phases}`);
  if (view.quiet !== 0) lines.push(`Quiet: ${view.quiet}`);
  return `${lines.join('\n')}\n`;
}

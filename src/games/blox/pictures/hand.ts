import {
  type Box,
  COLOURS,
  type Context,
  centreOf,
  drawArrow,
  drawCardFace,
  drawTag,
  drawText,
  fillBox,
  inset,
  outlineBox,
  type Point,
  reusable,
  type Scene,
} from '../../../sdk/index.js';
import { squareAfter } from '../rules/board.js';
import { directionOf, numberOf } from '../rules/cards.js';
import { legalMoves, pointsOf } from '../rules/legal.js';
import { Action, type Card, type Square, type View } from '../rules/types.js';
import { text } from '../text.js';
import { HAND, squareBox } from './layout.js';

const CARD: Box = { x: -64, y: -60, width: 128, height: 120 };
const HEADINGS = { N: [0, -1], S: [0, 1], E: [1, 0], W: [-1, 0] } as const;
export const PLAIN_TAG = { size: 22, colour: '#2c3652', fill: '#d5dcee' };
const SCORING_TAG = { size: 22, colour: COLOURS.text, fill: COLOURS.good };

/** A square that the player can reach or build on, with the cards that do it. */
export interface Target {
  readonly square: Square;
  readonly cards: readonly Card[];
  readonly points: number;
}

export function targetsOf(view: View): Target[] {
  const targets = new Map<Square, Target>();
  for (const move of legalMoves(view)) {
    if (!('card' in move)) continue;
    const square = move.action === Action.BUILD ? move.at : squareAfter(move.from, view.turn, move.card);
    if (square === undefined) continue;
    const cards = [...new Set([...(targets.get(square)?.cards ?? []), move.card])];
    targets.set(square, { square, cards, points: pointsOf(move.action, view.phase) });
  }
  return [...targets.values()];
}

export const drawCard = reusable((context, card: Card) => {
  const [right, down] = HEADINGS[directionOf(card)];
  const end = (reach: number): Point => ({ x: -24 + right * reach, y: -18 + down * reach });
  drawCardFace(context, CARD);
  drawArrow(context, end(-26), end(26), COLOURS.ink, 12);
  drawText(context, `${numberOf(card)}`, 31, -18, { size: 64, colour: COLOURS.ink, align: 'centre' });
  drawTag(context, card, { x: 0, y: 33 }, { ...PLAIN_TAG, size: 28 });
});

/** The strip under the board. `targets` is undefined when it is not this player's turn. */
export function drawHand(context: Context, hand: readonly Card[], scene: Scene, targets?: readonly Target[]): void {
  const y = HAND.y + 18;
  fillBox(context, HAND, COLOURS.ground);
  drawText(context, text(scene.language, 'picture-your-cards'), 18, y, { size: 27 });
  hand.forEach((card, index) => {
    drawCard(context, { x: 80 + index * 140, y: HAND.y + 104 }, card);
  });
  if (!targets) return;
  const style = { size: 23, colour: COLOURS.muted, align: 'right' } as const;
  let right = HAND.width - 18;
  if (targets.length === 0) drawText(context, text(scene.language, 'picture-only-exchange'), right, y, style);
  for (const scoring of [true, false]) {
    const example = targets.find(({ points }) => points > 0 === scoring);
    if (!example) continue;
    right -= drawText(
      context,
      scoring ? text(scene.language, 'picture-scores') : text(scene.language, 'picture-can-go'),
      right,
      y,
      style,
    );
    drawTag(context, labelOf(example), { x: right - (scoring ? 44 : 30), y }, scoring ? SCORING_TAG : PLAIN_TAG);
    right -= 104;
  }
}

export function drawTargets(context: Context, targets: readonly Target[]): void {
  for (const target of targets) {
    if (target.points === 0) continue;
    outlineBox(context, inset(squareBox(target.square), -1), COLOURS.good, 10, 5);
  }
  for (const target of targets) {
    const { x, y } = centreOf(squareBox(target.square));
    if (target.points > 0) {
      drawTag(context, labelOf(target), { x, y: y + 24 }, SCORING_TAG);
      continue;
    }
    // A square holds two tags; the menu lists every way there.
    const cards = target.cards.slice(0, 2);
    cards.forEach((card, index) => {
      drawTag(context, card, { x, y: y + (index - (cards.length - 1) / 2) * 29 }, PLAIN_TAG);
    });
  }
}

function labelOf({ cards, points }: Target): string {
  return points > 0 ? `${cards[0]} +${points}` : `${cards[0]}`;
}

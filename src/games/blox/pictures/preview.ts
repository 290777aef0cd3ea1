import {
  COLOURS,
  type Context,
  drawArrow,
  drawGhost,
  drawTag,
  drawText,
  fillBox,
  inset,
  type Language,
  outlineBox,
  type Point,
  reusable,
  seatStyle,
} from '../../../sdk/index.js';
import { effectOf } from '../describe.js';
import { isReserve } from '../rules/board.js';
import { directionOf } from '../rules/cards.js';
import { viewAfter } from '../rules/foresight.js';
import { Action, type Card, type CardMove, type Move, type View } from '../rules/types.js';
import { targetFor } from '../targets.js';
import { text } from '../text.js';
import { drawPosition } from './board.js';
import { CARD, cardPoint, drawCard, drawHandTitle } from './hand.js';
import { arrowStart, pointOf, squareBox } from './layout.js';
import { drawRising } from './marks.js';
import { drawFrame, drawMark, tagStyleOf } from './targets.js';

const GHOST_RADIUS = 17;
const ROLE_TAG = { size: 24, colour: COLOURS.ink, fill: COLOURS.gold };

const drawKeptCard = reusable((context, card: Card) => {
  fillBox(context, inset(CARD, 8), COLOURS.panel, 12);
  drawText(context, card, 0, 0, { size: 40, colour: COLOURS.muted, align: 'centre' });
});

const drawCardRim = reusable((context) => outlineBox(context, inset(CARD, -3), COLOURS.gold, 17, 6));

/** The position as it stands, with one move drawn on it and on the hand. */
export function drawPreview(context: Context, view: View, move: Move, language: Language): void {
  if ('card' in move) drawMove(context, view, move);
  else drawPosition(context, view);
  drawHandTitle(context, effectOf(view, move, language));
  const hand = view.hand ?? [];
  hand.forEach((card, index) => {
    const at = cardPoint(index);
    const role = roleOf(hand, move, index);
    if (!role) {
      drawKeptCard(context, at, card);
      return;
    }
    drawCard(context, at, card);
    drawCardRim(context, at);
    // The card's own tag would show around a short word.
    fillBox(context, { x: at.x - 40, y: at.y + 15, width: 80, height: 36 }, COLOURS.paper);
    drawTag(context, text(language, `picture-role-${role}`), { x: at.x, y: at.y + 37 }, ROLE_TAG);
  });
}

function roleOf(hand: readonly Card[], move: Move, index: number): 'moves' | 'pays' | 'goes' | undefined {
  if (!('card' in move)) return 'goes';
  if (index === hand.indexOf(move.card)) return move.action === Action.BUILD ? 'pays' : 'moves';
  return move.action === Action.DEMOLISH && index === hand.lastIndexOf(move.pay) ? 'pays' : undefined;
}

function drawMove(context: Context, view: View, move: CardMove): void {
  const { turn } = view;
  const { colour, light } = seatStyle(turn);
  const target = targetFor(view, move);
  const to = pointOf(target.square, turn);
  fillBox(context, squareBox(target.square), light);
  if ('from' in move && !isReserve(move.from)) fillBox(context, squareBox(move.from), light);
  if (move.action === Action.BUILD) {
    drawPosition(context, viewAfter(view, move));
    drawRising(context, turn, to);
    drawMark(context, target);
    return;
  }
  drawPosition(context, view);
  if (target.points > 0) drawFrame(context, to, tagStyleOf(target).fill);
  else drawGhost(context, turn, to, GHOST_RADIUS, colour);
  const from = pointOf(move.from, turn);
  const along = ({ x, y }: Point, distance: number): Point => ({
    x: x + Math.sign(to.x - from.x) * distance,
    y: y + Math.sign(to.y - from.y) * distance,
  });
  const [tail, head] = [along(from, arrowStart(move)), along(to, -GHOST_RADIUS)];
  // The white edge keeps the head clear of the frame and the tower under it.
  drawArrow(context, tail, along(head, 5), COLOURS.text, 14);
  drawArrow(context, tail, head, colour, 10);
  // At the foot of the square, the mark would hide the head of an arrow from the south.
  drawMark(context, target, directionOf(move.card) === 'N' ? 'top' : 'foot');
}

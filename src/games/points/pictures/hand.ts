import {
  COLOURS,
  type Context,
  drawDisc,
  drawTag,
  drawText,
  fillBox,
  inset,
  outlineBox,
  type Point,
  type Scene,
  WIDTH,
} from '../../../sdk/index.js';
import { sorted } from '../rules/cards.js';
import { playableCards } from '../rules/legal.js';
import { drawnCard } from '../rules/standing.js';
import type { View } from '../rules/types.js';
import { text } from '../text.js';
import { CARD, drawCard } from './cards.js';

export const HAND_HEIGHT = 222;
const PITCH = 98;
const VEIL = '#1b223688';

function drawLock(context: Context, { x, y }: Point): void {
  drawDisc(context, x, y, 18, COLOURS.ground);
  outlineBox(context, { x: x - 7, y: y - 13, width: 14, height: 20 }, COLOURS.muted, 7, 3);
  fillBox(context, { x: x - 10, y: y - 3, width: 20, height: 15 }, COLOURS.muted, 3);
}

/** The card just drawn comes last, in a gold frame. Those that cannot be played sit lower, under a padlock. */
export function drawHand(context: Context, top: number, view: View, { language, outcome }: Scene): void {
  const hand = view.hand ?? [];
  const drawn = outcome ? undefined : drawnCard(view);
  const cards = drawn ? [...sorted(hand.slice(0, -1)), drawn] : sorted(hand);
  const playable = playableCards(view);
  const locked = drawn ? cards.filter((card) => !playable.includes(card)) : [];

  const width = drawText(context, text(language, 'picture-your-cards'), 18, top + 22, { size: 28 });
  if (locked.length > 0) {
    drawLock(context, { x: width + 60, y: top + 21 });
    drawText(context, text(language, 'picture-unplayable'), width + 78, top + 22, { size: 23, colour: COLOURS.muted });
  }
  cards.forEach((card, index) => {
    const isNew = drawn !== undefined && index === cards.length - 1;
    const x = WIDTH / 2 + (index - (cards.length - 1) / 2) * PITCH + (drawn ? (isNew ? 4 : -6) : 0);
    const y = top + (locked.includes(card) ? 136 : 118);
    const box = { ...CARD, x: x + CARD.x, y: y + CARD.y };
    drawCard(context, { x, y }, card, 1);
    if (locked.includes(card)) fillBox(context, box, VEIL, 10);
    if (isNew) {
      outlineBox(context, inset(box, -7), COLOURS.gold, 16, 4);
      drawTag(
        context,
        text(language, 'picture-drawn'),
        { x, y: box.y - 14 },
        { size: 24, colour: COLOURS.ink, fill: COLOURS.gold },
      );
    }
    if (locked.includes(card)) drawLock(context, { x, y: box.y + box.height + 2 });
  });
}

import {
  type Box,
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
  textWidth,
  WIDTH,
} from '../../../sdk/index.js';
import { sorted } from '../rules/cards.js';
import { playableCards } from '../rules/legal.js';
import { drawnCard } from '../rules/standing.js';
import { Action, type Move, type View } from '../rules/types.js';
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

function drawFrame(context: Context, box: Box, word: string, colour: string): void {
  const size = 24;
  const half = textWidth(word, size) / 2 + 12;
  const x = Math.round(Math.max(half, Math.min(box.x + box.width / 2, WIDTH - half)));
  outlineBox(context, inset(box, -7), colour, 16, 4);
  drawTag(context, word, { x, y: box.y - 14 }, { size, colour: COLOURS.ink, fill: colour });
}

/**
 * The card just drawn comes last, in a gold frame. Those that cannot be played sit lower, under a padlock.
 * In a preview, the card to be used is the only one lit and framed.
 */
export function drawHand(
  context: Context,
  top: number,
  view: View,
  { language, outcome }: Scene,
  preview: Move | undefined,
): void {
  const hand = view.hand ?? [];
  const drawn = outcome ? undefined : drawnCard(view);
  const cards = drawn ? [...sorted(hand.slice(0, -1)), drawn] : sorted(hand);
  const playable = playableCards(view);
  const chosen = preview ? cards.indexOf(preview.card) : -1;
  const locked = drawn && !preview ? cards.filter((card) => !playable.includes(card)) : [];

  const width = drawText(context, text(language, 'picture-your-cards'), 18, top + 22, { size: 28 });
  if (locked.length > 0) {
    drawLock(context, { x: width + 60, y: top + 21 });
    drawText(context, text(language, 'picture-unplayable'), width + 78, top + 22, { size: 23, colour: COLOURS.muted });
  }
  const boxes = cards.map((card, index) => {
    const isNew = drawn !== undefined && index === cards.length - 1;
    const dimmed = preview ? index !== chosen : locked.includes(card);
    const x = WIDTH / 2 + (index - (cards.length - 1) / 2) * PITCH + (drawn ? (isNew ? 4 : -6) : 0);
    const y = top + (dimmed ? 136 : 118) + (preview ? 10 : 0);
    const box = { ...CARD, x: x + CARD.x, y: y + CARD.y };
    drawCard(context, { x, y }, card, 1);
    if (dimmed) fillBox(context, box, VEIL, 10);
    if (isNew && !preview) drawFrame(context, box, text(language, 'picture-drawn'), COLOURS.gold);
    if (locked.includes(card)) drawLock(context, { x, y: box.y + box.height + 2 });
    return box;
  });
  const box = boxes[chosen];
  const word = preview?.action === Action.DISCARD ? 'picture-discard' : 'picture-play';
  if (box) drawFrame(context, box, text(language, word), COLOURS.text);
}

import { type Box, COLOURS, drawCardFace, drawText, fillBox, inset, reusable } from '../../../sdk/index.js';
import { actionOf, groupOf } from '../rules/cards.js';
import { Action, type Card } from '../rules/types.js';
import { drawIcon, paintCar } from './icons.js';

export const CARD: Box = { x: -46, y: -64, width: 92, height: 128 };

export function colourOf(card: Card): string {
  return actionOf(card) === Action.ATTACK ? COLOURS.alert : COLOURS.good;
}

export const drawCard = reusable((context, card: Card, scale: number) => {
  context.scale(scale, scale);
  drawCardFace(context, CARD);
  const face = { ...inset(CARD, 5), height: CARD.height - 15 };
  if (groupOf(card)) {
    fillBox(context, face, colourOf(card), 7);
    drawIcon(context, { x: 0, y: -20 }, card, 35);
    drawText(context, card, 0, 35, { size: 34, align: 'centre' });
    return;
  }
  if (card === '100') fillBox(context, face, COLOURS.gold, 7);
  drawText(context, card, 0, -22, { size: 50, colour: COLOURS.ink, align: 'centre', maxWidth: 76 });
  context.translate(0, 30);
  context.scale(0.7, 0.7);
  paintCar(context, COLOURS.line, COLOURS.ink);
});

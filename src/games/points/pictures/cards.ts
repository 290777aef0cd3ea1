import { drawText, stamp } from '../../../sdk/drawing.js';
import { type Box, COLOURS, type Context, type Point } from '../../../sdk/index.js';
import { drawCardFace, fillBox, inset } from '../../../sdk/shapes.js';
import { actionOf, groupOf } from '../rules/cards.js';
import { Action, type Card } from '../rules/types.js';
import { drawIcon, paintCar } from './icons.js';

export const CARD: Box = { x: -46, y: -64, width: 92, height: 128 };

export function colourOf(card: Card): string {
  return actionOf(card) === Action.ATTACK ? COLOURS.alert : COLOURS.good;
}

export function drawCard(context: Context, card: Card, at: Point, scale = 1): void {
  stamp(context, `points card ${card} ${scale}`, at, inset(CARD, -16), (own) => {
    own.scale(scale, scale);
    drawCardFace(own, CARD);
    const face = { ...inset(CARD, 5), height: CARD.height - 15 };
    if (groupOf(card)) {
      fillBox(own, face, colourOf(card), 7);
      drawIcon(own, card, { x: 0, y: -20 }, 35);
      drawText(own, card, 0, 35, { size: 34, align: 'centre' });
      return;
    }
    if (card === '100') fillBox(own, face, COLOURS.gold, 7);
    drawText(own, card, 0, -22, { size: 50, colour: COLOURS.ink, align: 'centre', maxWidth: 76 });
    own.translate(0, 30);
    own.scale(0.7, 0.7);
    paintCar(own, COLOURS.line, COLOURS.ink);
  });
}

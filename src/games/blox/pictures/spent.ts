import { COLOURS, type Context, drawText, fillBox, type Language, reusable } from '../../../sdk/index.js';
import { CARD_KINDS, COPIES } from '../rules/cards.js';
import { copiesIn } from '../rules/foresight.js';
import type { Card } from '../rules/types.js';
import { text } from '../text.js';
import { SPENT } from './layout.js';

const KINDS_A_DIRECTION = 4;
const TALLY_WIDTH = 42;
const GROUP_WIDTH = 175;

/** A kind of card over its four copies: a tall bar for each one spent, a stub for the others. */
const drawTally = reusable((context, card: Card, spent: number) => {
  drawText(context, card, 0, 0, { size: 22, colour: spent > 0 ? COLOURS.text : COLOURS.muted, align: 'centre' });
  for (let copy = 0; copy < COPIES; copy++) {
    const height = copy < spent ? 16 : 4;
    fillBox(
      context,
      { x: copy * 8 - 15, y: 30 - height, width: 6, height },
      copy < spent ? COLOURS.gold : COLOURS.line,
    );
  }
});

const drawPanels = reusable((context, language: Language) => {
  fillBox(context, { ...SPENT, y: 0 }, COLOURS.ground);
  drawText(context, text(language, 'picture-spent'), 18, 11, { size: 22, colour: COLOURS.muted });
  for (let group = 0; group < CARD_KINDS.length / KINDS_A_DIRECTION; group++) {
    fillBox(context, { x: 12 + group * GROUP_WIDTH, y: 28, width: 171, height: 56 }, COLOURS.panel, 10);
  }
});

/** The strip under the hand. */
export function drawSpent(context: Context, spent: readonly Card[], language: Language): void {
  drawPanels(context, SPENT, language);
  CARD_KINDS.forEach((card, index) => {
    const x = 34 + Math.floor(index / KINDS_A_DIRECTION) * GROUP_WIDTH + (index % KINDS_A_DIRECTION) * TALLY_WIDTH;
    drawTally(context, { x, y: SPENT.y + 46 }, card, copiesIn(spent, card));
  });
}

import {
  COLOURS,
  drawArrow,
  drawText,
  fillBox,
  type Language,
  type Picture,
  pictureOf,
  WIDTH,
} from '../../../sdk/index.js';
import { attackOf, GROUPS, parryOf } from '../rules/cards.js';
import { cardName, text } from '../text.js';
import { drawCard } from './cards.js';
import { drawLane, drawRoad } from './road.js';

const HEIGHT = 900;
const ROAD_TOP = 150;

export function helpPicture(language: Language): Picture {
  return pictureOf(HEIGHT, (context) => {
    const caption = (line: string, y: number, colour: string = COLOURS.text): void => {
      drawText(context, line, WIDTH / 2, y, { size: 31, colour, align: 'centre', maxWidth: WIDTH - 32 });
    };
    drawCard(context, { x: 62, y: 78 }, '50', 1);
    drawCard(context, { x: 162, y: 78 }, '100', 1);
    drawText(context, text(language, 'picture-start'), 228, 56, { size: 44, colour: COLOURS.gold, maxWidth: 476 });
    drawText(context, text(language, 'picture-help-turn'), 228, 104, { size: 30, maxWidth: 476 });
    drawRoad(context, { x: 0, y: ROAD_TOP });
    drawLane(context, ROAD_TOP, { seat: 0, total: 700, block: undefined, gained: 100 }, language);
    drawLane(context, ROAD_TOP, { seat: 1, total: 350, block: 2, gained: 0 }, language);
    caption(text(language, 'picture-help-block'), 500);
    caption(text(language, 'picture-help-lift'), 542);
    GROUPS.forEach((group, index) => {
      const x = 124 + index * 236;
      const style = { size: 27, align: 'centre', maxWidth: 208 } as const;
      fillBox(context, { x: x - 112, y: 576, width: 224, height: 256 }, COLOURS.panel, 14);
      drawCard(context, { x: x - 56, y: 652 }, attackOf(group), 1);
      drawCard(context, { x: x + 56, y: 652 }, parryOf(group), 1);
      drawText(context, cardName(attackOf(group), language), x, 744, style);
      drawArrow(context, { x, y: 764 }, { x, y: 788 }, COLOURS.gold, 7);
      drawText(context, cardName(parryOf(group), language), x, 807, style);
    });
    caption(text(language, 'picture-help-end'), 866, COLOURS.muted);
  });
}

import { drawText, pictureOf } from '../../../sdk/drawing.js';
import { COLOURS, type Language, type Picture, WIDTH } from '../../../sdk/index.js';
import { drawArrow, fillBox } from '../../../sdk/shapes.js';
import { attackOf, GROUPS, parryOf } from '../rules/cards.js';
import { cardNames } from '../text/cards.js';
import { pictureText } from '../text/picture.js';
import { drawCard } from './cards.js';
import { drawLane, drawRoad } from './road.js';

const HEIGHT = 900;
const ROAD_TOP = 150;

export function helpPicture(language: Language): Picture {
  const text = pictureText[language].help;
  const names = cardNames[language];
  return pictureOf(HEIGHT, (context) => {
    const caption = (line: string, y: number, colour: string = COLOURS.text): void => {
      drawText(context, line, WIDTH / 2, y, { size: 31, colour, align: 'centre', maxWidth: WIDTH - 32 });
    };
    drawCard(context, '50', { x: 62, y: 78 });
    drawCard(context, '100', { x: 162, y: 78 });
    drawText(context, pictureText[language].start, 228, 56, { size: 44, colour: COLOURS.gold, maxWidth: 476 });
    drawText(context, text.turn, 228, 104, { size: 30, maxWidth: 476 });
    drawRoad(context, ROAD_TOP);
    drawLane(context, ROAD_TOP, { seat: 0, total: 700, block: undefined, gained: 100 }, language);
    drawLane(context, ROAD_TOP, { seat: 1, total: 350, block: 2, gained: 0 }, language);
    caption(text.block, 500);
    caption(text.lift, 542);
    GROUPS.forEach((group, index) => {
      const x = 124 + index * 236;
      const style = { size: 27, align: 'centre', maxWidth: 208 } as const;
      fillBox(context, { x: x - 112, y: 576, width: 224, height: 256 }, COLOURS.panel, 14);
      drawCard(context, attackOf(group), { x: x - 56, y: 652 });
      drawCard(context, parryOf(group), { x: x + 56, y: 652 });
      drawText(context, names[attackOf(group)], x, 744, style);
      drawArrow(context, { x, y: 764 }, { x, y: 788 }, COLOURS.gold, 7);
      drawText(context, names[parryOf(group)], x, 807, style);
    });
    caption(text.end, 866, COLOURS.muted);
  });
}

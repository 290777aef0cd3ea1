import {
  COLOURS,
  type Context,
  drawDisc,
  drawText,
  fillBox,
  fillPolygon,
  type Language,
  type Point,
} from '../../../sdk/index.js';
import { attackOf, GROUPS, parryOf } from '../rules/cards.js';
import { copiesOf, isTable } from '../rules/seats.js';
import { countPlayed } from '../rules/standing.js';
import type { Card, Race } from '../rules/types.js';
import { labelOf, text } from '../text.js';
import { colourOf } from './cards.js';
import { drawIcon } from './icons.js';

const HEADING = 42;
const ROW = 54;
export const GROUPS_HEIGHT = HEADING + GROUPS.length * ROW + 6;
export const POINTS_SEEN_HEIGHT = ROW;

/** A row for each group: the attack points at its parry, and dots count the copies that are face up. Several decks take figures. */
export function drawGroups(context: Context, top: number, race: Race, language: Language): void {
  const style = { size: 23, colour: COLOURS.muted };
  drawText(context, text(language, 'picture-legend'), 18, top + 22, style);
  const width = drawText(context, text(language, 'picture-seen'), 702, top + 22, { ...style, align: 'right' });
  if (!isTable(race)) drawDisc(context, 688 - width, top + 23, 6.5, COLOURS.text);

  const entry = (card: Card, { x, y }: Point, right: number): void => {
    const copies = copiesOf(race, card);
    const seen = countPlayed(race.played, card);
    drawIcon(context, { x: x + 21, y }, card, 21);
    const room = isTable(race)
      ? drawText(context, `${seen}/${copies}`, right, y, { size: 24, align: 'right' }) + 10
      : 56;
    drawText(context, labelOf(card, language), x + 50, y, { size: 26, maxWidth: right - x - 50 - room });
    if (isTable(race)) return;
    for (let copy = 0; copy < copies; copy++) {
      const at = { x: right - 42 + (copy % 3) * 17, y: copies > 3 ? y - 9 + 18 * Math.floor(copy / 3) : y };
      drawDisc(context, at.x, at.y, copy < seen ? 6.5 : 4.5, copy < seen ? COLOURS.text : COLOURS.ink);
    }
  };
  GROUPS.forEach((group, index) => {
    const row = { x: 12, y: top + HEADING + index * ROW, width: 696, height: ROW - 5 };
    const y = row.y + row.height / 2;
    fillBox(context, { ...row, x: 200, width: 508 }, colourOf(parryOf(group)), 12);
    drawPoint(context, 325, y, row.height / 2, COLOURS.ground);
    fillBox(context, { ...row, width: 250 }, colourOf(attackOf(group)), 12);
    drawPoint(context, 318, y, row.height / 2, colourOf(attackOf(group)));
    entry(attackOf(group), { x: 18, y }, 320);
    entry(parryOf(group), { x: 352, y }, 700);
  });
}

/** One more row, for the cards that score. They are too many to count as dots. */
export function drawPointsSeen(context: Context, top: number, race: Race, language: Language): void {
  (['100', '50'] as const).forEach((card, index) => {
    const box = { x: 12 + index * 352, y: top - 6, width: 344, height: ROW - 5 };
    const y = box.y + box.height / 2;
    const right = box.x + box.width - 14;
    fillBox(context, box, COLOURS.panel, 12);
    drawText(context, labelOf(card, language), box.x + 14, y, { size: 26 });
    const count = text(language, 'picture-share', {
      seen: countPlayed(race.played, card),
      copies: copiesOf(race, card),
    });
    const width = drawText(context, count, right, y, { size: 26, align: 'right' });
    if (!isTable(race)) drawDisc(context, Math.round(right - width) - 16, y, 6.5, COLOURS.text);
  });
}

/** The arrow-shaped end of an attack's half. */
function drawPoint(context: Context, x: number, y: number, half: number, colour: string): void {
  fillPolygon(context, colour, [190, y - half], [x, y - half], [x + 20, y], [x, y + half], [190, y + half]);
}

import {
  type Box,
  COLOURS,
  type Context,
  centreOf,
  drawPlayerPanel,
  drawText,
  drawToken,
  fillBox,
  litTag,
  nameOf,
  type Outcome,
  outlineBox,
  panelBox,
  type Scene,
  type Seat,
  winnerLine,
  winnerOf,
} from '../../../sdk/index.js';
import { attackOf, GOAL } from '../rules/cards.js';
import { decksFor, turnOf } from '../rules/seats.js';
import { isRunningOut, standingOf } from '../rules/standing.js';
import type { View } from '../rules/types.js';
import { labelOf, text } from '../text.js';
import { drawCard } from './cards.js';
import { drawIcon } from './icons.js';

export const STATUS_HEIGHT = 104;

export function drawPlayer(context: Context, view: View, scene: Scene, seat: Seat): void {
  const { total, block } = standingOf(view.played, seat);
  const tag = litTag(
    seat,
    !view.over && turnOf(view) === seat,
    view.viewer,
    scene,
    text(scene.language, 'picture-to-play'),
  );
  const room = drawPlayerPanel(context, panelBox(seat), {
    seat,
    name: nameOf(seat, scene),
    score: `${total}`,
    unit: text(scene.language, 'picture-points'),
    lit: tag !== undefined,
    tag,
  });
  const { y } = centreOf(room);
  if (block) {
    drawIcon(context, { x: room.x + 12, y }, attackOf(block), 14);
    drawText(context, text(scene.language, 'picture-blocked'), room.x + 34, y, { size: 25, colour: COLOURS.gold });
  } else
    drawText(
      context,
      total < GOAL
        ? text(scene.language, 'picture-to-go', { points: GOAL - total })
        : text(scene.language, 'picture-arrived'),
      room.x + 2,
      y,
      { size: 25 },
    );
}

/** The deck, and beside it the last move or the result. */
export function drawStatus(context: Context, top: number, view: View, scene: Scene): void {
  drawDeck(context, { x: 12, y: top, width: 262, height: STATUS_HEIGHT }, view, scene);
  const box = { x: 284, y: top, width: 424, height: STATUS_HEIGHT };
  if (scene.outcome) drawResult(context, box, scene.outcome, scene);
  else drawLastMove(context, box, view, scene);
}

function drawDeck(context: Context, box: Box, view: View, scene: Scene): void {
  const { deckSize } = view;
  const low = isRunningOut(view, scene);
  fillBox(context, box, low ? COLOURS.alert : COLOURS.panel, 14);
  const back = (layer: number): Box => ({
    x: box.x + 14 + layer * 3,
    y: box.y + 20 - layer * 3,
    width: 50,
    height: 72,
  });
  outlineBox(context, back(0), COLOURS.muted, 7, 2);
  for (let layer = 0; layer < Math.ceil(deckSize / (15 * decksFor(view.seats))); layer++) {
    fillBox(context, back(layer), COLOURS.line, 7);
    outlineBox(context, back(layer), COLOURS.paper, 7, 2);
    const { x, y } = centreOf(back(layer));
    drawText(context, '?', x, y, { size: 36, colour: COLOURS.paper, align: 'centre' });
  }
  const caption =
    low && deckSize === 0
      ? text(scene.language, 'picture-last-turn')
      : text(scene.language, 'picture-deck', { cards: deckSize });
  drawText(context, `${deckSize}`, box.x + 98, box.y + 37, { size: 50 });
  drawText(context, caption, box.x + 98, box.y + 78, {
    size: 25,
    colour: low ? COLOURS.text : COLOURS.muted,
    maxWidth: box.width - 104,
  });
}

function drawLastMove(context: Context, box: Box, { played }: View, { language }: Scene): void {
  const { x, y } = centreOf(box);
  const last = played.at(-1);
  fillBox(context, box, COLOURS.panel, 14);
  if (!last) {
    drawText(context, text(language, 'picture-start'), x, y, { size: 32, align: 'centre' });
    return;
  }
  drawCard(context, { x: box.x + 48, y }, last.card, 0.7);
  drawToken(context, last.seat, { x: box.x + 116, y: y - 21 }, 17);
  const width = drawText(context, text(language, `picture-did-${last.action}`), box.x + 144, y - 21, {
    size: 28,
    colour: COLOURS.muted,
  });
  if (last.target !== undefined) drawToken(context, last.target, { x: Math.round(box.x + width) + 172, y: y - 21 }, 17);
  drawText(context, labelOf(last.card, language), box.x + 98, y + 23, { size: 32, maxWidth: box.width - 110 });
}

function drawResult(context: Context, box: Box, outcome: Outcome, scene: Scene): void {
  const { x, y } = centreOf(box);
  const won = winnerLine(outcome, scene, 40, 220);
  const draw = outcome.ranks.every((rank) => rank === 1) ? 'picture-draw' : 'picture-shared';
  const line =
    won ?? (winnerOf(outcome) === 'draw' ? text(scene.language, draw) : text(scene.language, 'picture-no-result'));
  fillBox(context, box, won ? COLOURS.gold : COLOURS.paper, 14);
  drawText(context, line, x, y, { size: 40, colour: COLOURS.ink, align: 'centre', maxWidth: box.width - 24 });
}

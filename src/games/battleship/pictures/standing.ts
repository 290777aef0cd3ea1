import {
  type Box,
  COLOURS,
  type Context,
  capitalised,
  centreOf,
  drawCross,
  drawPlayerPanel,
  drawText,
  drawToken,
  fillBox,
  fillPath,
  litTag,
  nameOf,
  type Outcome,
  panelBox,
  type Scene,
  type Seat,
  textWidth,
  winnerLine,
  winnerOf,
} from '../../../sdk/index.js';
import { afloat, lastShot, shotsAt, turnOf } from '../rules/battle.js';
import { FLEET } from '../rules/fleet.js';
import { makeSquare } from '../rules/notation.js';
import type { View } from '../rules/types.js';
import { answerText, text } from '../text.js';
import { drawSwatch, squareAround } from './marks.js';
import { traceHull } from './sea.js';

const BANNER: Box = { x: 12, y: 130, width: 696, height: 68 };

/** Unless ships are named they all look alike, and are crossed out from the right. */
function drawFleetLeft(context: Context, room: Box, view: View, seat: Seat): void {
  const named = shotsAt(view, seat).map(({ length }) => length);
  const { y } = centreOf(room);
  let x = room.x + 2;
  FLEET.forEach((length, index) => {
    const alikeAfter = FLEET.slice(index + 1).filter((other) => other === length).length;
    const sunk = view.nameSunk
      ? named.filter((lost) => lost === length).length > alikeAfter
      : index >= afloat(view, seat);
    const hull = { x, y: y - 8, width: view.nameSunk ? length * 12.5 : 42.5, height: 16 };
    traceHull(context, hull);
    fillPath(context, sunk ? COLOURS.line : COLOURS.text);
    if (sunk) drawCross(context, centreOf(hull), 8, COLOURS.gold, 4);
    x += hull.width + 7;
  });
}

export function drawPlayer(context: Context, view: View, scene: Scene, seat: Seat, side: number): void {
  const tag = litTag(
    seat,
    !view.placing && turnOf(view) === seat,
    view.viewer,
    scene,
    text(scene.language, 'picture-to-fire'),
  );
  const room = drawPlayerPanel(context, panelBox(side), {
    seat,
    name: nameOf(seat, scene),
    score: `${afloat(view, seat)}`,
    unit: text(scene.language, 'picture-afloat'),
    lit: tag !== undefined,
    tag,
  });
  drawFleetLeft(context, room, view, seat);
}

function resultOf(outcome: Outcome, scene: Scene): string {
  return (
    winnerLine(outcome, scene, 36, 380) ??
    text(scene.language, winnerOf(outcome) === 'draw' ? 'picture-draw' : 'picture-closed')
  );
}

/** The result, or else the last shot and its answer. */
export function drawBanner(context: Context, view: View, scene: Scene): void {
  const { x, y } = centreOf(BANNER);
  const last = lastShot(view);
  fillBox(context, BANNER, COLOURS.panel, 16);
  if (scene.outcome || !last) {
    const opening = text(scene.language, view.placing ? 'picture-placing' : 'picture-open-fire');
    const style = { size: 36, colour: COLOURS.gold, align: 'centre', maxWidth: BANNER.width - 32 } as const;
    drawText(context, scene.outcome ? resultOf(scene.outcome, scene) : opening, x, y, style);
    return;
  }
  const square = makeSquare(last.shot.at);
  const answer = capitalised(answerText(last.shot, scene.language));
  const squareWidth = textWidth(square, 40);
  const left = x - (squareWidth + textWidth(answer, 36) + 134) / 2;
  drawToken(context, last.seat, { x: left + 20, y }, 19);
  drawText(context, square, left + 54, y, { size: 40, colour: COLOURS.gold });
  drawSwatch(context, last.shot.answer, squareAround({ x: left + squareWidth + 98, y }, 44));
  drawText(context, answer, left + squareWidth + 134, y, { size: 36 });
}

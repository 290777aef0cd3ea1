import type { Context } from '../../../drawing/backend.js';
import { drawPlayerPanel, panelBox } from '../../../drawing/panel.js';
import { centreOf, drawGhost, drawToken, stampBox } from '../../../drawing/shapes.js';
import { drawText, fitText } from '../../../drawing/text.js';
import { COLOURS } from '../../../drawing/theme.js';
import type { Outcome, Scene, Seat } from '../../../sdk/contract.js';
import { nameOf, winnerOf } from '../../../sdk/seats.js';
import { PIECES, QUIET_LIMIT, QUIET_WARNING } from '../rules/board.js';
import { Action, type View } from '../rules/types.js';
import { pictureText } from '../text/picture.js';
import { COUNTDOWN, STATUS } from './layout.js';
import { drawBlock, drawTower } from './towers.js';

export function isToPlay(view: View, scene: Scene, seat: Seat): boolean {
  return !scene.outcome && !view.over && view.turn === seat;
}

/** Everything above the board: the two players, then the phase or the result. */
export function drawStanding(context: Context, view: View, scene: Scene): void {
  drawPlayer(context, view, scene, 0);
  drawPlayer(context, view, scene, 1);
  if (scene.outcome) drawResult(context, scene.outcome, scene);
  else drawPhase(context, view, scene);
}

function tagOf(view: View, scene: Scene, seat: Seat): string | undefined {
  const text = pictureText[scene.language];
  if (scene.outcome) return winnerOf(scene.outcome) === seat ? text.winner : undefined;
  if (isToPlay(view, scene, seat)) return view.viewer === seat ? text.yourTurn : text.toPlay;
  return view.last?.seat === seat && view.last.move.action === Action.EXCHANGE ? text.exchanged : undefined;
}

function drawPlayer(context: Context, view: View, scene: Scene, seat: 0 | 1): void {
  const text = pictureText[scene.language];
  const { points, blocks, reserve } = view.stocks[seat];
  const room = drawPlayerPanel(context, panelBox(seat), {
    seat,
    name: nameOf(seat, scene),
    score: `${points}`,
    unit: text.points(points),
    lit: isToPlay(view, scene, seat) || (scene.outcome !== undefined && winnerOf(scene.outcome) === seat),
    tag: tagOf(view, scene, seat),
  });
  const { y } = centreOf(room);
  for (let piece = 0; piece < PIECES; piece++) {
    const at = { x: room.x + 12 + piece * 26, y };
    if (piece < reserve) drawToken(context, seat, at, 11.5);
    else drawGhost(context, seat, at, 4, COLOURS.muted);
  }
  drawBlock(context, { x: room.x + 126, y });
  drawText(context, text.blocks(blocks), room.x + 144, y, {
    size: 24,
    colour: COLOURS.text,
    maxWidth: room.width - 144,
  });
}

function drawPhase(context: Context, view: View, scene: Scene): void {
  const text = pictureText[scene.language];
  const { phase } = view;
  const { x, y } = centreOf(STATUS);
  const standing = [...view.board].filter((square) => square === `${phase}`).length;
  const rule = (left: number, height: number, title: string, detail: string): void => {
    drawTower(context, { x: left, y }, height, height === phase);
    drawText(context, title, left + 40, y - 14, { size: 26, colour: COLOURS.text });
    drawText(context, detail, left + 40, y + 15, { size: 23, colour: height === phase ? COLOURS.gold : COLOURS.muted });
  };
  stampBox(context, STATUS, COLOURS.panel, 14);
  drawText(context, text.phase(phase, view.phases), STATUS.x + 20, y, { size: 32, colour: COLOURS.text });
  rule(x - 106, phase, text.demolish, text.left(standing));
  rule(x + 132, phase + 1, text.build, text.cost(phase + 1));
}

function drawResult(context: Context, outcome: Outcome, scene: Scene): void {
  const winner = winnerOf(outcome);
  const text = pictureText[scene.language];
  const { x, y } = centreOf(STATUS);
  const noWinner = winner === 'draw' ? text.draw : text.noResult;
  // The name is cut first, so that the verb survives.
  const line = typeof winner === 'number' ? text.wins(fitText(nameOf(winner, scene), 40, 480).text) : noWinner;
  stampBox(context, STATUS, typeof winner === 'number' ? COLOURS.gold : COLOURS.paper, 14);
  drawText(context, line, x, y, { size: 40, colour: COLOURS.ink, align: 'centre', maxWidth: STATUS.width - 40 });
}

export function isCountingDown(view: View, scene: Scene): boolean {
  return !scene.outcome && !view.over && QUIET_LIMIT - view.quiet <= QUIET_WARNING;
}

export function drawCountdown(context: Context, view: View, scene: Scene): void {
  const line = pictureText[scene.language].quiet(QUIET_LIMIT - view.quiet);
  const { x, y } = centreOf(COUNTDOWN);
  stampBox(context, COUNTDOWN, COLOURS.alert);
  drawText(context, line, x, y, { size: 27, colour: COLOURS.text, align: 'centre', maxWidth: COUNTDOWN.width - 24 });
}

import {
  COLOURS,
  type Context,
  centreOf,
  drawGhost,
  drawPlayerPanel,
  drawText,
  drawToken,
  fillBox,
  litTag,
  nameOf,
  type Outcome,
  panelBox,
  type Scene,
  winnerLine,
  winnerOf,
} from '../../../sdk/index.js';
import { PIECES, QUIET_LIMIT, QUIET_WARNING } from '../rules/board.js';
import { demolitionsLeft, type Ending } from '../rules/foresight.js';
import { Action, type View } from '../rules/types.js';
import { text } from '../text.js';
import { COUNTDOWN, STATUS } from './layout.js';
import { drawBlock, drawTower } from './towers.js';

/** Everything above the board: the two players, then the phase, the result, or that of a previewed move. */
export function drawStanding(context: Context, view: View, scene: Scene, ending?: Ending): void {
  drawPlayer(context, view, scene, 0);
  drawPlayer(context, view, scene, 1);
  if (scene.outcome) drawResult(context, scene.outcome, scene);
  else if (ending) drawEnding(context, ending, scene);
  else drawPhase(context, view, scene);
}

function drawPlayer(context: Context, view: View, scene: Scene, seat: 0 | 1): void {
  const { points, blocks, reserve } = view.stocks[seat];
  const tag = litTag(
    seat,
    !view.over && view.turn === seat,
    view.viewer,
    scene,
    text(scene.language, 'picture-to-play'),
  );
  const exchanged = !scene.outcome && view.last?.seat === seat && view.last.move.action === Action.EXCHANGE;
  const room = drawPlayerPanel(context, panelBox(seat), {
    seat,
    name: nameOf(seat, scene),
    score: `${points}`,
    unit: text(scene.language, 'picture-points', { points }),
    lit: tag !== undefined,
    tag: tag ?? (exchanged ? text(scene.language, 'picture-exchanged') : undefined),
  });
  const { y } = centreOf(room);
  for (let piece = 0; piece < PIECES; piece++) {
    const at = { x: room.x + 12 + piece * 26, y };
    if (piece < reserve) drawToken(context, seat, at, 11.5);
    else drawGhost(context, seat, at, 4, COLOURS.muted);
  }
  drawBlock(context, { x: room.x + 126, y });
  drawText(context, text(scene.language, 'picture-blocks', { blocks }), room.x + 144, y, {
    size: 24,
    maxWidth: room.width - 144,
  });
}

function drawPhase(context: Context, view: View, scene: Scene): void {
  const { phase } = view;
  const { x, y } = centreOf(STATUS);
  const left = demolitionsLeft(view);
  const rule = (start: number, height: number, title: string, detail: string): void => {
    drawTower(context, { x: start, y }, height, height === phase);
    drawText(context, title, start + 38, y - 14, { size: 26 });
    drawText(context, detail, start + 38, y + 15, {
      size: 23,
      colour: height === phase ? COLOURS.gold : COLOURS.muted,
    });
  };
  fillBox(context, STATUS, COLOURS.panel, 14);
  drawText(context, text(scene.language, 'picture-phase', { phase, phases: view.phases }), STATUS.x + 16, y, {
    size: 32,
  });
  rule(x - 134, phase, text(scene.language, 'picture-demolish', left), text(scene.language, 'picture-to-end', left));
  rule(
    x + 152,
    phase + 1,
    text(scene.language, 'picture-build'),
    text(scene.language, 'picture-cost', { blocks: phase + 1 }),
  );
}

function drawResult(context: Context, outcome: Outcome, scene: Scene): void {
  const { x, y } = centreOf(STATUS);
  const won = winnerLine(outcome, scene, 40, 480);
  const line =
    won ??
    (winnerOf(outcome) === 'draw' ? text(scene.language, 'picture-draw') : text(scene.language, 'picture-no-result'));
  fillBox(context, STATUS, won ? COLOURS.gold : COLOURS.paper, 14);
  drawText(context, line, x, y, { size: 40, colour: COLOURS.ink, align: 'centre', maxWidth: STATUS.width - 40 });
}

function drawEnding(context: Context, ending: Ending, { language }: Scene): void {
  const { x, y } = centreOf(STATUS);
  const line = text(language, 'picture-would-end', { ending: text(language, 'ending', { ...ending }) });
  fillBox(context, STATUS, ending.result === 'lose' ? COLOURS.alert : COLOURS.good, 14);
  drawText(context, line, x, y, { size: 32, align: 'centre', maxWidth: STATUS.width - 40 });
}

export function isCountingDown(view: View, scene: Scene): boolean {
  return !scene.outcome && !view.over && QUIET_LIMIT - view.quiet <= QUIET_WARNING;
}

export function drawCountdown(context: Context, view: View, scene: Scene): void {
  const line = text(scene.language, 'picture-quiet', { turns: QUIET_LIMIT - view.quiet });
  const { x, y } = centreOf(COUNTDOWN);
  fillBox(context, COUNTDOWN, COLOURS.alert);
  drawText(context, line, x, y, { size: 27, align: 'centre', maxWidth: COUNTDOWN.width - 24 });
}

import { type Context, type Picture, type Pictures, pictureOf, type Scene } from '../../../sdk/index.js';
import { previewed } from '../preview.js';
import { endingOf, threatsTo } from '../rules/foresight.js';
import type { BloxTypes, View } from '../rules/types.js';
import { targetsOf } from '../targets.js';
import { text } from '../text.js';
import { drawBackground, drawEffect, drawPosition, drawTrace } from './board.js';
import { drawHand, drawLegend } from './hand.js';
import { helpPicture } from './help.js';
import { BOARD_HEIGHT, COUNTDOWN, HAND, SPENT } from './layout.js';
import { drawPreview } from './preview.js';
import { drawSpent } from './spent.js';
import { drawCountdown, drawStanding, isCountingDown } from './standing.js';
import { drawTargets, drawThreats } from './targets.js';

function draw(view: View, scene: Scene): Picture {
  const { language } = scene;
  const top = isCountingDown(view, scene) ? COUNTDOWN.height : 0;
  const move = previewed(view, scene);
  const showsSpent = view.hand !== undefined && !scene.outcome && view.spent.length > 0;
  const height = top + BOARD_HEIGHT + (view.hand ? HAND.height : 0) + (showsSpent ? SPENT.height : 0);
  return pictureOf(height, (context) => {
    if (top > 0) drawCountdown(context, view, scene);
    context.save();
    context.translate(0, top);
    drawBackground(context, { x: 0, y: 0 }, language);
    drawStanding(context, view, scene, move && endingOf(view, move));
    if (move) drawPreview(context, view, move, language);
    else drawTable(context, view, scene);
    if (showsSpent) drawSpent(context, view.spent, language);
    context.restore();
  });
}

function drawTable(context: Context, view: View, { language, outcome, readOnly }: Scene): void {
  const { hand, last } = view;
  const targets = view.viewer === view.turn && !view.over && !outcome && !readOnly ? targetsOf(view) : undefined;
  if (last) drawTrace(context, last);
  drawPosition(context, view);
  // Points already won would be mistaken for points on offer.
  if (targets) drawTargets(context, targets, language);
  else if (last) drawEffect(context, last);
  if (!hand) return;
  const threatened = outcome ? [] : threatsTo(view).map(({ square }) => square);
  drawThreats(context, threatened);
  drawHand(context, hand, language);
  drawLegend(context, targets, threatened.length > 0, language);
}

export const pictures: Pictures<BloxTypes> = {
  draw,
  help: (language) => ({ picture: helpPicture(language), altText: text(language, 'help-alt-text') }),
};

import { type Picture, type Pictures, pictureOf, type Scene } from '../../../sdk/index.js';
import type { BloxTypes, View } from '../rules/types.js';
import { text } from '../text.js';
import { drawBackground, drawEffect, drawPosition } from './board.js';
import { drawHand, drawTargets, targetsOf } from './hand.js';
import { helpPicture } from './help.js';
import { BOARD_HEIGHT, COUNTDOWN, HAND } from './layout.js';
import { drawCountdown, drawStanding, isCountingDown } from './standing.js';

function draw(view: View, scene: Scene): Picture {
  const { hand, viewer, last } = view;
  const top = isCountingDown(view, scene) ? COUNTDOWN.height : 0;
  const targets = viewer === view.turn && !view.over && !scene.outcome ? targetsOf(view) : undefined;
  return pictureOf(top + BOARD_HEIGHT + (hand ? HAND.height : 0), (context) => {
    if (top > 0) drawCountdown(context, view, scene);
    context.save();
    context.translate(0, top);
    drawBackground(context, { x: 0, y: 0 }, scene.language);
    drawStanding(context, view, scene);
    drawPosition(context, view);
    // Points already won would be mistaken for points on offer.
    if (targets) drawTargets(context, targets);
    else if (last) drawEffect(context, last);
    if (hand) drawHand(context, hand, scene, targets);
    context.restore();
  });
}

export const pictures: Pictures<BloxTypes> = {
  draw,
  help: (language) => ({ picture: helpPicture(language), altText: text(language, 'help-alt-text') }),
};

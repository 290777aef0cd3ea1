import type { Picture } from '../../../drawing/picture.js';
import { WIDTH } from '../../../drawing/theme.js';
import type { Pictures, Scene } from '../../../sdk/contract.js';
import type { BloxTypes, View } from '../rules/types.js';
import { pictureText } from '../text/picture.js';
import { drawBackground, drawEffect, drawPosition } from './board.js';
import { encoder } from './encoder.js';
import { drawHand, drawTargets, targetsOf } from './hand.js';
import { helpPicture } from './help.js';
import { BOARD_HEIGHT, COUNTDOWN, CUTS, HAND } from './layout.js';
import { drawCountdown, drawStanding, isCountingDown, isToPlay } from './standing.js';

function draw(view: View, scene: Scene): Picture {
  const { hand, viewer, last } = view;
  const top = isCountingDown(view, scene) ? COUNTDOWN.height : 0;
  const targets = viewer !== 'spectator' && isToPlay(view, scene, viewer) ? targetsOf(view) : undefined;
  const cuts = CUTS.map((cut) => top + cut);
  return {
    width: WIDTH,
    height: top + BOARD_HEIGHT + (hand ? HAND.height : 0),
    quickPng() {
      return encoder.encode(this, cuts);
    },
    paint(context) {
      if (top > 0) drawCountdown(context, view, scene);
      context.save();
      context.translate(0, top);
      drawBackground(context, scene.language);
      drawStanding(context, view, scene);
      drawPosition(context, view);
      // Points already won would be mistaken for points on offer.
      if (targets) drawTargets(context, targets);
      else if (last) drawEffect(context, last);
      if (hand) drawHand(context, hand, scene, targets);
      context.restore();
    },
  };
}

export const pictures: Pictures<BloxTypes> = {
  draw,
  help: (language) => ({ picture: helpPicture(language), altText: pictureText[language].help.altText }),
};

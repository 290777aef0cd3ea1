import { BandEncoder, type ColourPair } from '../../../sdk/drawing.js';
import { COLOURS, type Picture, type Pictures, type Scene, seatStyle, WIDTH } from '../../../sdk/index.js';
import type { BloxTypes, View } from '../rules/types.js';
import { text } from '../text.js';
import { drawBackground, drawEffect, drawPosition, ENTRANCES } from './board.js';
import { drawHand, drawTargets, PLAIN_TAG, targetsOf } from './hand.js';
import { helpPicture } from './help.js';
import { BOARD_HEIGHT, COUNTDOWN, CUTS, HAND } from './layout.js';
import { drawCountdown, drawStanding, isCountingDown } from './standing.js';
import { GOLD, STONE } from './towers.js';

const { ground, panel, line, muted, ink, paper, paperShade, gold, good, alert, cardEdge } = COLOURS;

function against(colour: string, ...others: string[]): ColourPair[] {
  return others.map((other) => [colour, other]);
}

/** Every two colours that touch in a picture. A new colour must be added here. */
const encoder = new BandEncoder([
  ...against(COLOURS.text, ground, panel, line, good, alert, STONE.top),
  ...against(ink, paper, gold, muted, panel, cardEdge),
  ...against(paper, paperShade, cardEdge, good, GOLD.edge, STONE.edge),
  ...against(panel, muted, gold),
  ...against(GOLD.side, GOLD.top, GOLD.edge),
  ...against(STONE.side, STONE.top, STONE.edge),
  ...against(GOLD.edge, GOLD.top, panel),
  ...against(PLAIN_TAG.colour, PLAIN_TAG.fill),
  ...ENTRANCES.flatMap(({ fill }, seat) => {
    const { colour, light } = seatStyle(seat);
    return [...against(colour, COLOURS.text, paper, ground, light), ...against(fill, light, COLOURS.text, ground)];
  }),
]);

function draw(view: View, scene: Scene): Picture {
  const { hand, viewer, last } = view;
  const top = isCountingDown(view, scene) ? COUNTDOWN.height : 0;
  const targets = viewer === view.turn && !view.over && !scene.outcome ? targetsOf(view) : undefined;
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
  help: (language) => ({ picture: helpPicture(language), altText: text(language, 'help-alt-text') }),
};

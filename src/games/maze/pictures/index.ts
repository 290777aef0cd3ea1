import { type Box, type Picture, type Pictures, pictureOf, type Scene } from '../../../sdk/index.js';
import { rules } from '../rules/index.js';
import { type MazeTypes, MONSTER_STRENGTH, type View } from '../rules/types.js';
import { text } from '../text.js';
import { helpPicture } from './help.js';
import { drawKey } from './key.js';
import { drawMap } from './map.js';
import { drawStanding } from './standing.js';

// One size throughout, so that the buttons under the picture stay where they are.
const HEIGHT = 900;
const MAP: Box = { x: 12, y: 198, width: 696, height: 600 };

function draw(view: View, scene: Scene): Picture {
  return pictureOf(HEIGHT, (context) => {
    drawStanding(context, view, scene);
    drawMap(context, view, MAP, Boolean(view.ending ?? scene.outcome), rules.parseMove(scene.preview ?? '')?.direction);
    drawKey(context, view, scene.language, MAP.y + MAP.height);
  });
}

export const pictures: Pictures<MazeTypes> = {
  draw,
  help: (language) => ({
    picture: helpPicture(language),
    altText: text(language, 'picture-help-alt', { cost: MONSTER_STRENGTH }),
  }),
};

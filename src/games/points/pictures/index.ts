import { type Picture, type Pictures, pictureOf, type Scene, SEATS } from '../../../sdk/index.js';
import { pointsOf } from '../rules/cards.js';
import { standingOf } from '../rules/standing.js';
import { Action, type PointsTypes, type View } from '../rules/types.js';
import { text } from '../text.js';
import { drawGroups, GROUPS_HEIGHT } from './groups.js';
import { drawHand, HAND_HEIGHT } from './hand.js';
import { helpPicture } from './help.js';
import { drawLane, drawRoad, ROAD_HEIGHT } from './road.js';
import { drawPlayer, drawStatus, STATUS_HEIGHT } from './standing.js';

const ROAD_TOP = 128;
const STATUS_TOP = ROAD_TOP + ROAD_HEIGHT + 10;
const GROUPS_TOP = STATUS_TOP + STATUS_HEIGHT + 4;
const HAND_TOP = GROUPS_TOP + GROUPS_HEIGHT;

function draw(view: View, scene: Scene): Picture {
  const { played, hand } = view;
  const last = played.at(-1);
  const height = HAND_TOP + (hand ? HAND_HEIGHT : 0);
  return pictureOf(height, (context) => {
    drawRoad(context, { x: 0, y: ROAD_TOP });
    for (const seat of SEATS) {
      const gained = last?.seat === seat && last.action === Action.SCORE ? pointsOf(last.card) : 0;
      drawPlayer(context, view, scene, seat);
      drawLane(context, ROAD_TOP, { seat, gained, ...standingOf(played, seat) }, scene.language);
    }
    drawStatus(context, STATUS_TOP, view, scene);
    drawGroups(context, GROUPS_TOP, played, scene.language);
    if (hand) drawHand(context, HAND_TOP, view, scene);
  });
}

export const pictures: Pictures<PointsTypes> = {
  draw,
  help: (language) => ({ picture: helpPicture(language), altText: text(language, 'help-alt-text') }),
};

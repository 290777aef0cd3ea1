import { type Picture, type Pictures, pictureOf, type Scene, SEATS } from '../../../sdk/index.js';
import { pointsOf } from '../rules/cards.js';
import { rules } from '../rules/index.js';
import { legalMoves } from '../rules/legal.js';
import { standingOf } from '../rules/standing.js';
import { Action, type PointsTypes, type View } from '../rules/types.js';
import { text } from '../text.js';
import { drawGroups, drawPointsSeen, GROUPS_HEIGHT, POINTS_SEEN_HEIGHT } from './groups.js';
import { drawHand, HAND_HEIGHT } from './hand.js';
import { helpPicture } from './help.js';
import { drawLane, drawRoad, ROAD_HEIGHT } from './road.js';
import { drawPlayer, drawStatus, STATUS_HEIGHT } from './standing.js';

const ROAD_TOP = 128;
const STATUS_TOP = ROAD_TOP + ROAD_HEIGHT + 10;
const GROUPS_TOP = STATUS_TOP + STATUS_HEIGHT + 4;
const PUBLIC_HEIGHT = GROUPS_TOP + GROUPS_HEIGHT;
const HAND_TOP = PUBLIC_HEIGHT + POINTS_SEEN_HEIGHT;

function draw(view: View, scene: Scene): Picture {
  const { played, hand } = view;
  const last = played.at(-1);
  const height = hand ? HAND_TOP + HAND_HEIGHT : PUBLIC_HEIGHT;
  const preview = scene.preview ? legalMoves(view).find((move) => rules.makeMove(move) === scene.preview) : undefined;
  return pictureOf(height, (context) => {
    drawRoad(context, { x: 0, y: ROAD_TOP });
    for (const seat of SEATS) {
      const gained = last?.seat === seat && last.action === Action.SCORE ? pointsOf(last.card) : 0;
      const planned = seat === view.viewer && preview?.action === Action.SCORE ? pointsOf(preview.card) : 0;
      drawPlayer(context, view, scene, seat);
      drawLane(context, ROAD_TOP, { seat, gained, planned, ...standingOf(played, seat) }, scene.language);
    }
    drawStatus(context, STATUS_TOP, view, scene);
    drawGroups(context, GROUPS_TOP, played, scene.language);
    if (!hand) return;
    drawPointsSeen(context, PUBLIC_HEIGHT, played, scene.language);
    drawHand(context, HAND_TOP, view, scene, preview);
  });
}

export const pictures: Pictures<PointsTypes> = {
  draw,
  help: (language) => ({ picture: helpPicture(language), altText: text(language, 'help-alt-text') }),
};

import { type Picture, type Pictures, pictureOf, type Scene, type Seat } from '../../../sdk/index.js';
import { pointsOf } from '../rules/cards.js';
import { rules } from '../rules/index.js';
import { legalMoves } from '../rules/legal.js';
import { isTable, seatsOf } from '../rules/seats.js';
import { standingOf } from '../rules/standing.js';
import { Action, type Move, type PointsTypes, type View } from '../rules/types.js';
import { text } from '../text.js';
import { drawGroups, drawPointsSeen, GROUPS_HEIGHT, POINTS_SEEN_HEIGHT } from './groups.js';
import { drawHand, HAND_HEIGHT } from './hand.js';
import { helpPicture } from './help.js';
import { drawLane, drawRoad, type Lane, ROAD_HEIGHT } from './road.js';
import { drawPlayer, drawStatus, STATUS_HEIGHT } from './standing.js';
import { drawTable, tableHeight } from './table.js';

const ROAD_TOP = 128;

function laneOf(view: View, seat: Seat, preview: Move | undefined): Lane {
  const last = view.played.at(-1);
  const gained = last?.seat === seat && last.action === Action.SCORE ? pointsOf(last.card) : 0;
  const planned = seat === view.viewer && preview?.action === Action.SCORE ? pointsOf(preview.card) : 0;
  return { seat, gained, planned, ...standingOf(view.played, seat) };
}

function draw(view: View, scene: Scene): Picture {
  const preview = scene.preview ? legalMoves(view).find((move) => rules.makeMove(move) === scene.preview) : undefined;
  const lanes = seatsOf(view).map((seat) => laneOf(view, seat, preview));
  const statusTop = (isTable(view) ? tableHeight(lanes.length) : ROAD_TOP + ROAD_HEIGHT) + 10;
  const groupsTop = statusTop + STATUS_HEIGHT + 4;
  const publicHeight = groupsTop + GROUPS_HEIGHT;
  const handTop = publicHeight + POINTS_SEEN_HEIGHT;
  return pictureOf(view.hand ? handTop + HAND_HEIGHT : publicHeight, (context) => {
    if (isTable(view)) drawTable(context, view, scene, lanes, preview?.target);
    else {
      drawRoad(context, { x: 0, y: ROAD_TOP });
      for (const lane of lanes) {
        drawPlayer(context, view, scene, lane.seat);
        drawLane(context, ROAD_TOP, lane, scene.language);
      }
    }
    drawStatus(context, statusTop, view, scene);
    drawGroups(context, groupsTop, view, scene.language);
    if (!view.hand) return;
    drawPointsSeen(context, publicHeight, view, scene.language);
    drawHand(context, handTop, view, scene, preview);
  });
}

export const pictures: Pictures<PointsTypes> = {
  draw,
  help: (language) => ({ picture: helpPicture(language), altText: text(language, 'help-alt-text') }),
};

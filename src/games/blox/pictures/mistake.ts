import { COLOURS, drawArrow, drawTag, type Picture, type Point, pictureOf, type Scene } from '../../../sdk/index.js';
import { directionOf } from '../rules/cards.js';
import { targetOf } from '../rules/foresight.js';
import { makeMove } from '../rules/notation.js';
import type { Move, View } from '../rules/types.js';
import { text } from '../text.js';
import { pictures } from './index.js';
import { arrowStart, COUNTDOWN, GRID, pointOf } from './layout.js';
import { isCountingDown } from './standing.js';

const TAG = { size: 21, colour: COLOURS.text };
/** From a square's centre to its edge, where a tag hides nothing. */
const EDGE = 36;

/** The better move as a preview draws it, and the move played as a thin arrow. A tag names each. */
export function drawMistake(view: View, played: Move, better: Move, scene: Scene): Picture {
  const { language } = scene;
  const position = pictures.draw(view, { ...scene, preview: makeMove(better) });
  const [wrong, right] = [played, better].map((move) =>
    'card' in move ? pointOf(targetOf(view, move), view.turn) : undefined,
  );
  // The preview's own mark takes one edge of its square.
  const side = 'from' in better && directionOf(better.card) === 'N' ? EDGE : -EDGE;
  const mark = right ? [{ x: right.x, y: right.y - side }] : [];
  const betterAt = right && freePlace(right, mark);
  const playedAt = wrong && freePlace(wrong, betterAt ? [...mark, betterAt] : mark);
  return pictureOf(position.height, (context) => {
    position.paint(context);
    context.save();
    context.translate(0, isCountingDown(view, scene) ? COUNTDOWN.height : 0);
    if (wrong && 'from' in played) {
      const from = pointOf(played.from, view.turn);
      const along = ({ x, y }: Point, distance: number): Point => ({
        x: x + Math.sign(wrong.x - from.x) * distance,
        y: y + Math.sign(wrong.y - from.y) * distance,
      });
      drawArrow(context, along(from, arrowStart(played)), along(wrong, -12), COLOURS.alert, 6);
    }
    if (playedAt) drawTag(context, text(language, 'picture-played'), playedAt, { ...TAG, fill: COLOURS.alert });
    if (betterAt) drawTag(context, text(language, 'picture-better'), betterAt, { ...TAG, fill: COLOURS.good });
    context.restore();
  });
}

/** On an edge of a square, or else lower down. Above the first row, a tag would hide the column's number. */
function freePlace({ x, y }: Point, taken: readonly Point[]): Point {
  const isFree = (place: Point): boolean =>
    place.y > GRID.y &&
    taken.every((other) => Math.abs(other.x - place.x) > 2.2 * EDGE || Math.abs(other.y - place.y) > TAG.size * 1.2);
  const lower = (lines: number): Point => ({ x, y: y + EDGE + lines * TAG.size * 1.3 });
  return [lower(0), { x, y: y - EDGE }, lower(1)].find(isFree) ?? lower(2);
}

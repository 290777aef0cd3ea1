import { COLOURS, drawArrow, drawTag, type Picture, type Point, pictureOf, type Scene } from '../../../sdk/index.js';
import { isReserve } from '../rules/board.js';
import { targetOf } from '../rules/foresight.js';
import { makeMove } from '../rules/notation.js';
import type { Move, View } from '../rules/types.js';
import { text } from '../text.js';
import { pictures } from './index.js';
import { COUNTDOWN, PIECE_RADIUS, pointOf } from './layout.js';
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
  const edgeOf = ({ x, y }: Point, isAbove: boolean): Point => ({ x, y: y + (isAbove ? -EDGE : EDGE) });
  const wrongIsAbove = !wrong || !right || wrong.y < right.y;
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
      drawArrow(context, along(from, isReserve(played.from) ? -18 : PIECE_RADIUS), wrong, COLOURS.alert, 6);
    }
    if (wrong) {
      const style = { ...TAG, fill: COLOURS.alert };
      drawTag(context, text(language, 'picture-played'), edgeOf(wrong, wrongIsAbove), style);
    }
    if (right) {
      const style = { ...TAG, fill: COLOURS.good };
      drawTag(context, text(language, 'picture-better'), edgeOf(right, !wrong || !wrongIsAbove), style);
    }
    context.restore();
  });
}

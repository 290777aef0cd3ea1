import {
  type Box,
  COLOURS,
  type Context,
  drawDisc,
  drawLine,
  drawTag,
  drawText,
  fillBox,
  type Language,
  type Picture,
  type Point,
  pictureOf,
  REVIEW_COLOURS,
  WIDTH,
} from '../../../sdk/index.js';
import { type Findings, isMistake, type Warning } from '../review/findings.js';
import { endOf, roomAt, stepsIn } from '../rules/spots.js';
import type { Spot } from '../rules/types.js';
import { text } from '../text.js';
import { drawSign } from './key.js';
import { drawMap, frameOf, squareAround, TRAIL, unknownPoint } from './map.js';

const MAP: Box = { x: 12, y: 136, width: 696, height: 600 };
const KEY_Y = MAP.y + MAP.height + 34;
const KEY = { size: 25, colour: COLOURS.muted, maxWidth: 290 };

/** A mistake is a red square and a bet a gold disc: the shape alone tells them apart. */
function drawBadge(context: Context, label: string, at: Point, mistake: boolean, radius = 20): void {
  const corner = mistake ? 6 : radius;
  fillBox(context, squareAround(at, 2 * radius + 6), mistake ? COLOURS.text : COLOURS.ink, corner + 3);
  fillBox(context, squareAround(at, 2 * radius), mistake ? COLOURS.alert : COLOURS.gold, corner);
  const style = { size: Math.round(radius * 1.4), colour: mistake ? COLOURS.text : COLOURS.ink };
  drawText(context, label, at.x, at.y, { ...style, align: 'centre' });
}

function drawTick(context: Context, { x, y }: Point, radius: number): void {
  const point = (across: number, down: number): Point => ({ x: x + across * radius, y: y + down * radius });
  drawDisc(context, x, y, radius + 3, COLOURS.text);
  drawDisc(context, x, y, radius, COLOURS.good);
  drawLine(context, point(-0.48, 0.04), point(-0.14, 0.38), COLOURS.text, radius / 4);
  drawLine(context, point(-0.14, 0.38), point(0.48, -0.34), COLOURS.text, radius / 4);
}

function drawLengths(context: Context, { map }: Findings, language: Language): void {
  const rows = [
    { sign: 'path', id: 'picture-key-path', path: map.path, colour: TRAIL },
    {
      sign: 'best',
      id: map.options.daily && map.best ? 'review-key-known' : 'review-key-best',
      path: map.best,
      colour: REVIEW_COLOURS.gain,
    },
  ] as const;
  const longest = Math.max(1, ...rows.map(({ path = [] }) => stepsIn(path)));
  fillBox(context, { x: 12, y: 12, width: 696, height: 112 }, COLOURS.panel, 16);
  for (const [index, { sign, id, path, colour }] of rows.entries()) {
    const y = 43 + 50 * index;
    drawSign(context, sign, { x: 44, y }, 34);
    drawText(context, text(language, id), 74, y, { size: 27, maxWidth: 226 });
    if (!path) {
      drawText(context, text(language, 'review-secret'), 310, y, { ...KEY, maxWidth: 380 });
      continue;
    }
    const count = stepsIn(path);
    fillBox(
      context,
      { x: 310, y: y - 13, width: Math.max(8, Math.round((236 * count) / longest)), height: 26 },
      colour,
      4,
    );
    drawText(context, text(language, 'steps', { count }), 692, y, { size: 28, align: 'right', maxWidth: 138 });
  }
}

export function summaryPicture(findings: Findings, language: Language): Picture {
  const { shown, others } = findings;
  // Without the last step, whose tag of lost hit points would crowd the numbers.
  const { last, ...map } = findings.map;
  const { pitch, pointOf } = frameOf(map, MAP);
  /** At a corner of the room. A room can be left against a warning more than once. */
  const cornerOf = (spot: Spot, earlier = 0): Point => {
    const { x, y } = pointOf(spot);
    const reach = Math.round(pitch * 0.33);
    return { x: x + (earlier % 2 === 0 ? reach : -reach), y: y + (earlier < 2 ? -reach : reach) };
  };
  return pictureOf(KEY_Y + (shown.length > 0 ? 36 : -22), (context) => {
    drawLengths(context, findings, language);
    drawMap(context, map, MAP, true);
    for (const spot of others) {
      drawTag(context, '!', cornerOf(spot, 3), { size: 22, colour: COLOURS.ink, fill: COLOURS.muted });
    }
    const rooms = shown.map(({ view }) => roomAt(map.rooms, endOf(view.path)));
    for (const [index, warning] of shown.entries()) {
      const earlier = rooms.slice(0, index).filter((room) => room === rooms[index]).length;
      drawBadge(context, String(index + 1), cornerOf(endOf(warning.view.path), earlier), isMistake(warning), 18);
    }
    if (shown.length === 0) return;
    for (const [index, id] of ['review-key-mistake', 'review-key-bet'].entries()) {
      drawBadge(context, '', { x: 40 + 348 * index, y: KEY_Y }, index === 0, 14);
      drawText(context, text(language, id), 70 + 348 * index, KEY_Y, KEY);
    }
  });
}

/** The map as it was then, with the door that was taken and the nearest safe one. */
export function warningPicture(warning: Warning, place: number, language: Language): Picture {
  const { step, view, direction, kind, safe } = warning;
  const frame = frameOf(view, MAP);
  return pictureOf(KEY_Y + 36, (context) => {
    fillBox(context, { x: 12, y: 12, width: 696, height: 112 }, COLOURS.panel, 16);
    drawBadge(context, String(place), { x: 58, y: 68 }, isMistake(warning), 26);
    const maxWidth = WIDTH - 132;
    drawText(context, text(language, `review-title-${kind}`), 104, 47, { size: 32, maxWidth });
    const standing = [
      text(language, 'review-label', { step }),
      text(language, 'hit-points', { count: view.hp }),
      text(language, 'review-exit', { at: text(language, `at-${view.hint ?? direction}`) }),
    ];
    drawText(context, standing.join(' · '), 104, 92, { ...KEY, maxWidth });
    drawMap(context, view, MAP, false, direction);
    drawTick(context, unknownPoint(roomAt(view.rooms, safe.room), safe.direction, frame), frame.pitch * 0.19);
    fillBox(context, squareAround({ x: 40, y: KEY_Y }, 34), COLOURS.gold, 8);
    drawText(context, '?', 40, KEY_Y, { size: 28, colour: COLOURS.ink, align: 'centre' });
    drawText(context, text(language, 'review-key-taken'), 70, KEY_Y, KEY);
    drawTick(context, { x: 388, y: KEY_Y }, 15);
    drawText(context, text(language, 'review-key-safe'), 418, KEY_Y, KEY);
  });
}

import {
  type Box,
  COLOURS,
  type Context,
  centreOf,
  drawArrow,
  drawLine,
  drawTag,
  drawText,
  fillBox,
  outlineBox,
  type Point,
  seatStyle,
} from '../../../sdk/index.js';
import { beyond, boundsOf, ENTRANCE, endOf, findAt, isSame, OFFSETS } from '../rules/spots.js';
import { type Direction, MONSTER_STRENGTH, type SeenRoom, type Spot, type View } from '../rules/types.js';
import { doorsThatAre, heroRoom, isExplored } from '../rules/view.js';
import { drawIcon, type Icon, TRAP_FLOOR } from './icons.js';

const NIGHT = '#111626';
const UNSEEN_FLOOR = '#aab3cc';
export const TRAIL = '#6fb0ff';
const BEST_PATH = '#04553b';
const MAX_PITCH = 150;
/** Shares of the distance between two rooms. */
const ROOM = 0.66;
const PASSAGE = 0.3;

/** Where the rooms go in a picture. */
export interface Frame {
  readonly pitch: number;
  pointOf(spot: Spot): Point;
}

/** Fits the rooms in the view and nothing else, so the framing tells nothing of the rest of the maze. */
export function frameOf(view: View, box: Box): Frame {
  const { left, top, columns, rows } = boundsOf(view.rooms);
  const unexplored = (room: SeenRoom): boolean =>
    doorsThatAre(room, 'open', 'oneWay').some((direction) => !isExplored(view, room, direction));
  const margin = view.rooms.some(unexplored) ? 1.1 : 0.3;
  const pitch = Math.floor(Math.min(MAX_PITCH, box.width / (columns + margin), box.height / (rows + margin)));
  const middle = centreOf(box);
  return {
    pitch,
    pointOf: ({ x, y }) => ({
      x: Math.round(middle.x + (x - left - (columns - 1) / 2) * pitch),
      y: Math.round(middle.y + (y - top - (rows - 1) / 2) * pitch),
    }),
  };
}

export function squareAround({ x, y }: Point, side: number): Box {
  const half = Math.round(side / 2);
  return { x: x - half, y: y - half, width: 2 * half, height: 2 * half };
}

function along(at: Point, direction: Direction, distance: number): Point {
  return { x: at.x + OFFSETS[direction].x * distance, y: at.y + OFFSETS[direction].y * distance };
}

/** An arrow that fills the gap between two rooms. */
export function drawOneWay(context: Context, at: Point, direction: Direction, pitch: number): void {
  const arrow = (from: number, to: number, colour: string, thickness: number): void =>
    drawArrow(context, along(at, direction, from * pitch), along(at, direction, to * pitch), colour, thickness * pitch);
  arrow(-0.27, 0.245, NIGHT, 0.165);
  arrow(-0.24, 0.19, COLOURS.gold, 0.12);
}

export function drawBestLeg(context: Context, from: Point, to: Point, pitch: number): void {
  for (let dot = 0; dot <= 4; dot++) {
    const at = { x: from.x + ((to.x - from.x) * dot) / 4, y: from.y + ((to.y - from.y) * dot) / 4 };
    const square = squareAround(at, pitch * 0.14);
    fillBox(context, square, BEST_PATH, square.width / 2);
  }
}

function floorOf({ holds, visited }: SeenRoom): string {
  if (holds === 'exit') return COLOURS.good;
  if (holds === 'trap') return TRAP_FLOOR;
  return visited ? COLOURS.paper : UNSEEN_FLOOR;
}

/** From a room to the question mark behind one of its doors, as a share of the pitch. */
function unknownDistance(room: SeenRoom, direction: Direction): number {
  return room.doors[direction] === 'open' ? 0.76 : 0.86;
}

export function unknownPoint(room: SeenRoom, direction: Direction, { pitch, pointOf }: Frame): Point {
  return along(pointOf(room), direction, pitch * unknownDistance(room, direction));
}

function drawPassages(context: Context, view: View, room: SeenRoom, frame: Frame): void {
  const { pitch, pointOf } = frame;
  const at = pointOf(room);
  for (const direction of doorsThatAre(room, 'open')) {
    const square = squareAround(along(at, direction, pitch * 0.38), pitch * PASSAGE);
    const known = room.visited && (findAt(view.rooms, beyond(room, direction))?.visited ?? true);
    const plain = known ? COLOURS.paper : UNSEEN_FLOOR;
    fillBox(context, square, room.holds === 'trap' ? TRAP_FLOOR : plain);
  }
  for (const direction of doorsThatAre(room, 'open', 'oneWay')) {
    if (isExplored(view, room, direction)) continue;
    const { x, y } = unknownPoint(room, direction, frame);
    drawText(context, '?', x, y, { size: Math.round(pitch * 0.36), colour: COLOURS.muted, align: 'centre' });
  }
}

function legsOf(path: readonly Spot[], { pointOf }: Frame): (readonly [Point, Point])[] {
  return path.slice(1).map((spot, step) => [pointOf(path[step] ?? spot), pointOf(spot)] as const);
}

function drawPaths(context: Context, view: View, frame: Frame, over: boolean): void {
  const { pitch } = frame;
  const { light } = seatStyle(0);
  const legs = legsOf(view.path, frame);
  for (const [from, to] of over ? legs : legs.slice(-1))
    drawLine(context, from, to, over ? TRAIL : light, pitch * (over ? 0.17 : 0.12));
  for (const [from, to] of legsOf(view.best ?? [], frame)) drawBestLeg(context, from, to, pitch);
}

function iconOf(room: SeenRoom): Icon | undefined {
  if (isSame(room, ENTRANCE)) return 'entrance';
  return room.holds === 'nothing' ? undefined : room.holds;
}

function drawContents(context: Context, view: View, room: SeenRoom, { pitch, pointOf }: Frame): void {
  const at = pointOf(room);
  const icon = iconOf(room);
  if (icon && !isSame(room, endOf(view.path))) drawIcon(context, icon, at, pitch * 0.5);
  for (const direction of doorsThatAre(room, 'oneWay')) {
    drawOneWay(context, along(at, direction, pitch / 2), direction, pitch);
  }
}

function drawHero(context: Context, view: View, { pitch, pointOf }: Frame, over: boolean): void {
  const room = heroRoom(view);
  const at = pointOf(room);
  drawIcon(context, view.ending && view.ending !== 'escaped' ? 'lostHero' : 'hero', at, pitch * 0.52);
  for (const direction of over ? [] : doorsThatAre(room, 'locked')) {
    const lock = along(at, direction, pitch * 0.42);
    fillBox(context, squareAround(lock, pitch * 0.27), NIGHT, pitch * 0.1);
    drawIcon(context, 'locked', lock, pitch * 0.22);
  }
  if (!view.last?.fought) return;
  const corner = { x: at.x - pitch * 0.34, y: at.y - pitch * 0.36 };
  const size = Math.max(22, Math.round(pitch * 0.2));
  drawTag(context, `−${MONSTER_STRENGTH}`, corner, { size, colour: COLOURS.text, fill: COLOURS.alert });
}

/** A frame round the room that a previewed step leads to, or round its question mark. */
function drawPreview(context: Context, view: View, direction: Direction, { pitch, pointOf }: Frame): void {
  const room = heroRoom(view);
  const known = isExplored(view, room, direction);
  const at = along(pointOf(room), direction, pitch * (known ? 1 : unknownDistance(room, direction)));
  const square = squareAround(at, pitch * (known ? ROOM + 0.2 : 0.42));
  if (known) {
    outlineBox(context, square, COLOURS.gold, pitch * 0.18, pitch * 0.06);
    return;
  }
  fillBox(context, square, COLOURS.gold, pitch * 0.1);
  drawText(context, '?', at.x, at.y, { size: Math.round(pitch * 0.36), colour: COLOURS.ink, align: 'centre' });
}

export function drawMap(context: Context, view: View, box: Box, over: boolean, preview?: Direction): void {
  const frame = frameOf(view, box);
  const { pitch, pointOf } = frame;
  fillBox(context, box, NIGHT, 16);
  for (const room of view.rooms) drawPassages(context, view, room, frame);
  for (const room of view.rooms) {
    const square = squareAround(pointOf(room), pitch * ROOM);
    fillBox(context, square, floorOf(room), pitch * 0.1);
    if (room.holds === 'exit') outlineBox(context, square, COLOURS.text, pitch * 0.1, 3);
  }
  drawPaths(context, view, frame, over);
  for (const room of view.rooms) drawContents(context, view, room, frame);
  if (preview) drawPreview(context, view, preview, frame);
  drawHero(context, view, frame, over);
  for (const room of view.best ? [] : view.rooms.filter(({ growl }) => growl)) {
    const { x, y } = pointOf(room);
    const aside = isSame(room, endOf(view.path)) || iconOf(room) ? pitch * 0.3 : 0;
    drawIcon(context, 'growl', { x: x + aside, y: y - aside }, pitch * (aside ? 0.34 : 0.42));
  }
}

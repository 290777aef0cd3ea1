import {
  COLOURS,
  type Context,
  drawArrow,
  drawDisc,
  drawLine,
  fillBox,
  fillPolygon,
  type Pair,
  type Point,
  reusable,
  seatStyle,
  strokePath,
} from '../../../sdk/index.js';

export const MONSTER = '#7b2fb5';
export const TRAP_FLOOR = '#5c1d22';

/** `span` is where it starts and ends, in half turns. */
function curve(context: Context, at: Point, radius: number, span: Pair<number>, colour: string, width: number): void {
  context.beginPath();
  context.arc(at.x, at.y, radius, span[0] * Math.PI, span[1] * Math.PI);
  context.lineCap = 'round';
  strokePath(context, colour, width);
}

function crossedEyes(context: Context, y: number, colour: string): void {
  for (const x of [-16, 16]) {
    for (const lean of [-7, 7]) drawLine(context, { x: x - 7, y: y - lean }, { x: x + 7, y: y + lean }, colour, 6);
  }
}

function hornedHead(context: Context, colour: string): void {
  for (const side of [-1, 1]) fillPolygon(context, colour, [38 * side, -8], [42 * side, -48], [10 * side, -28]);
  fillBox(context, { x: -40, y: -30, width: 80, height: 74 }, colour, 28);
}

function heroHead(context: Context): void {
  drawDisc(context, 0, 0, 50, COLOURS.text);
  drawDisc(context, 0, 0, 44, seatStyle(0).colour);
}

/** Each is painted in a square from -50 to 50. */
const PAINTERS = {
  hero(context: Context): void {
    heroHead(context);
    for (const x of [-15, 15]) drawDisc(context, x, -10, 7, COLOURS.text);
    curve(context, { x: 0, y: 2 }, 22, [0.2, 0.8], COLOURS.text, 7);
  },
  lostHero(context: Context): void {
    heroHead(context);
    crossedEyes(context, -10, COLOURS.text);
    curve(context, { x: 0, y: 34 }, 20, [1.25, 1.75], COLOURS.text, 7);
  },
  monster(context: Context): void {
    hornedHead(context, MONSTER);
    for (const side of [-1, 1]) {
      fillPolygon(context, COLOURS.gold, [5 * side, 2], [29 * side, -14], [26 * side, 5]);
      fillPolygon(context, COLOURS.text, [22 * side, 16], [13 * side, 36], [3 * side, 16]);
    }
  },
  slain(context: Context): void {
    hornedHead(context, '#7f869c');
    crossedEyes(context, -2, COLOURS.text);
    drawLine(context, { x: -14, y: 25 }, { x: 14, y: 25 }, COLOURS.text, 6);
  },
  growl(context: Context): void {
    drawDisc(context, 0, 0, 50, COLOURS.text);
    drawDisc(context, 0, 0, 44, MONSTER);
    drawDisc(context, -22, 0, 8, COLOURS.text);
    for (const radius of [26, 46]) curve(context, { x: -22, y: 0 }, radius, [-0.19, 0.19], COLOURS.text, 9);
  },
  trap(context: Context): void {
    for (const x of [-30, 0, 30])
      fillPolygon(context, seatStyle(1).light, [x - 15, 32], [x, x === 0 ? -40 : -22], [x + 15, 32]);
  },
  exit(context: Context): void {
    drawLine(context, { x: -26, y: -40 }, { x: -26, y: 42 }, COLOURS.text, 10);
    fillPolygon(context, COLOURS.text, [-26, -44], [42, -16], [-26, 12]);
  },
  entrance(context: Context): void {
    fillPolygon(context, COLOURS.line, [-48, 0], [0, -46], [48, 0]);
    fillBox(context, { x: -33, y: -2, width: 66, height: 44 }, COLOURS.line);
    fillBox(context, { x: -11, y: 8, width: 22, height: 34 }, COLOURS.paper);
  },
  locked(context: Context): void {
    curve(context, { x: 0, y: -14 }, 22, [0.9, 2.1], COLOURS.muted, 13);
    fillBox(context, { x: -38, y: -10, width: 76, height: 56 }, COLOURS.muted, 10);
    drawDisc(context, 0, 17, 10, COLOURS.ground);
  },
  heart(context: Context): void {
    const colour = '#ff6b6b';
    for (const x of [-22, 22]) drawDisc(context, x, -16, 26, colour);
    fillPolygon(context, colour, [-41, 2], [0, -16], [41, 2], [0, 44]);
  },
};

export type Icon = keyof typeof PAINTERS;

const drawWholeIcon = reusable((context, icon: Icon, size: number) => {
  context.scale(size / 100, size / 100);
  PAINTERS[icon](context);
});

export function drawIcon(context: Context, icon: Icon, at: Point, size: number): void {
  drawWholeIcon(context, at, icon, Math.round(size));
}

/** `towards` is any point on the needle's line, seen from the middle. */
export function drawCompass(context: Context, at: Point, radius: number, towards: Point): void {
  context.save();
  context.translate(at.x, at.y);
  context.scale(radius / 50, radius / 50);
  drawDisc(context, 0, 0, 50, COLOURS.muted);
  drawDisc(context, 0, 0, 46, COLOURS.paper);
  context.rotate(Math.atan2(towards.y, towards.x));
  for (let tick = 0; tick < 8; tick++) {
    context.rotate(Math.PI / 4);
    drawDisc(context, 39, 0, 2.5, COLOURS.line);
  }
  drawArrow(context, { x: -30, y: 0 }, { x: 42, y: 0 }, COLOURS.good, 16);
  context.restore();
}

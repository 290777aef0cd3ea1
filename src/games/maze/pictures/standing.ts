import {
  type Box,
  COLOURS,
  type Context,
  capitalised,
  centreOf,
  drawPlayerPanel,
  drawText,
  fillBox,
  type Scene,
  textWidth,
} from '../../../sdk/index.js';
import { OFFSETS, stepsIn } from '../rules/spots.js';
import { MONSTER_STRENGTH, type View } from '../rules/types.js';
import { heroRoom } from '../rules/view.js';
import { text } from '../text.js';
import { drawCompass, drawIcon, type Icon, MONSTER } from './icons.js';

const HERO: Box = { x: 12, y: 20, width: 400, height: 102 };
const COMPASS: Box = { x: 422, y: 20, width: 286, height: 102 };
const STATUS: Box = { x: 12, y: 130, width: 696, height: 60 };

function drawHero(context: Context, { hp, options, path }: View, { language, names }: Scene): void {
  const steps = stepsIn(path);
  const room = drawPlayerPanel(context, HERO, {
    seat: 0,
    name: names[0] ?? text(language, 'hero'),
    score: `${steps}`,
    unit: text(language, 'picture-steps', { count: steps }),
    lit: true,
    tag: options.daily ? text(language, 'daily-title') : undefined,
  });
  drawIcon(context, 'hero', { x: HERO.x + 34, y: HERO.y + 34 }, 40);
  const { y } = centreOf(room);
  drawIcon(context, 'heart', { x: room.x + 14, y }, 26);
  drawText(context, `${hp}`, room.x + 34, y, { size: 28 });
  const left = 46 + Math.ceil(textWidth(`${options.hp}`, 28));
  const bar = { x: room.x + left, y: y - 8, width: room.width - left - 4, height: 16 };
  fillBox(context, bar, COLOURS.line, 8);
  const filled = { ...bar, width: Math.max(bar.height, (bar.width * hp) / options.hp) };
  if (hp > 0) fillBox(context, filled, hp > MONSTER_STRENGTH ? '#4cd9a0' : '#ff6b6b', 8);
}

function drawHint(context: Context, { hint }: View, { language }: Scene): void {
  const at = { x: COMPASS.x + 54, y: centreOf(COMPASS).y };
  fillBox(context, COMPASS, hint ? COLOURS.panel : COLOURS.good, 16);
  if (hint) drawCompass(context, at, 43, OFFSETS[hint]);
  else drawIcon(context, 'exit', at, 64);
  const words = hint ? capitalised(text(language, `bearing-${hint}`)) : text(language, 'picture-found');
  drawText(context, text(language, 'picture-exit'), at.x + 54, at.y - 20, {
    size: 25,
    colour: hint ? COLOURS.muted : COLOURS.text,
  });
  drawText(context, words, at.x + 54, at.y + 16, { size: 32, maxWidth: COMPASS.width - 118 });
}

function statusOf(
  view: View,
  { language, outcome }: Scene,
): { line: string; fill: string; colour: string; icon?: Icon } {
  if (view.ending === 'escaped')
    return { line: text(language, 'picture-ending-escaped'), fill: COLOURS.gold, colour: COLOURS.ink };
  if (view.ending)
    return { line: text(language, `picture-ending-${view.ending}`), fill: COLOURS.alert, colour: COLOURS.text };
  if (outcome) return { line: text(language, 'picture-abandoned'), fill: COLOURS.paper, colour: COLOURS.ink };
  if (heroRoom(view).growl)
    return { line: text(language, 'picture-growl'), fill: MONSTER, colour: COLOURS.text, icon: 'growl' };
  return { line: text(language, 'picture-quiet'), fill: COLOURS.panel, colour: COLOURS.muted };
}

/** Everything above the map: the hero, the compass, then what is heard or how it ended. */
export function drawStanding(context: Context, view: View, scene: Scene): void {
  drawHero(context, view, scene);
  drawHint(context, view, scene);
  const { line, fill, colour, icon } = statusOf(view, scene);
  const { x, y } = centreOf(STATUS);
  fillBox(context, STATUS, fill, 14);
  const width = drawText(context, line, icon ? x + 28 : x, y, { size: 34, colour, align: 'centre' });
  if (icon) drawIcon(context, icon, { x: x - width / 2 - 6, y }, 44);
}

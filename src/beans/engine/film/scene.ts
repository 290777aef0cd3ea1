import type { Frame as Shot } from '../../../drawing/encode/gif.js';
import type { Language } from '../../../i18n/text.js';
import { COLOURS, type Context, drawText, type Point, pictureOf, ranksOf, textWidth } from '../../../sdk/index.js';
import { beansText } from '../text.js';
import { NONE } from '../world.js';
import { type Frame, Surface } from './frame.js';
import { belowPanels, drawClock, drawPanels, drawResult, GAP, INNER, MARGIN } from './header.js';
import { drawBean, drawCotton, drawSphere, drawSprout, drawWell } from './icons.js';
import { Land } from './land.js';
import { drawMap } from './map.js';

const CLOCK_HEIGHT = 48;
const KEY_HEIGHT = 56;
const FIRST_MS = 1000;
const STEP_MS = 200;
const LAST_MS = 4000;

/** The film's pictures, each with its time on screen. */
export function shotsOf(frames: readonly Frame[], names: readonly string[], language: Language): Shot[] {
  const last = frames.at(-1);
  if (!last) return [];
  const land = new Land(last.side, INNER);
  const clock = { x: MARGIN, y: belowPanels(names.length), width: INNER, height: CLOCK_HEIGHT };
  const map = { x: MARGIN, y: clock.y + CLOCK_HEIGHT + GAP, width: INNER, height: INNER };
  const height = map.y + INNER + KEY_HEIGHT;
  return withoutPuddles(frames).map((frame, index) => {
    const over = index === frames.length - 1;
    const paint = (context: Context): void => {
      const lit = over ? ranksOf(frame.scores).flatMap((rank, people) => (rank === 1 ? [people] : [])) : [];
      drawMap(context, map, land, frame, over ? frame : (frames[index - 1] ?? frame));
      drawPanels(context, names, frame.scores, { lit, best: Math.max(...last.scores) });
      if (over) drawResult(context, clock, names, lit, language);
      else drawClock(context, clock, frame.turn, last.turn, language);
      drawKey(context, height - KEY_HEIGHT / 2, language);
    };
    const delayMs = index === 0 ? FIRST_MS : STEP_MS;
    return { picture: () => pictureOf(height, paint), delayMs: over ? LAST_MS : delayMs };
  });
}

/** A year of a usual match. */
const LASTING_FRAMES = 5;

/** Water shows on dry ground only once it is there to stay, or low land would blink with every season. */
export function withoutPuddles(frames: readonly Frame[]): Frame[] {
  let shown: Uint8Array | undefined;
  return frames.map((frame, index) => {
    const before = shown;
    const coming = frames.slice(index, index + LASTING_FRAMES);
    const stays = (column: number): boolean =>
      coming.length === LASTING_FRAMES && coming.every(({ surfaces }) => surfaces[column] === Surface.WATER);
    shown = frame.surfaces.map((surface, column) => {
      const was = before?.[column] ?? surface;
      const wasBare = was === Surface.SAND || was === Surface.ROCK;
      const dug = frame.heights[column] !== frames[index - 1]?.heights[column];
      return surface === Surface.WATER && wasBare && !dug && !stays(column) ? was : surface;
    });
    return { ...frame, surfaces: shown };
  });
}

function drawKey(context: Context, y: number, language: Language): void {
  const size = 24;
  const iconWidth = 38;
  const entries: [word: string, draw: (at: Point) => void][] = [
    [beansText(language, 'film-key-sphere'), (at) => drawSphere(context, 0, at, 14)],
    [beansText(language, 'film-key-well'), (at) => drawWell(context, NONE, at, 16)],
    [beansText(language, 'film-key-cotton'), (at) => drawCotton(context, at, 15)],
    [beansText(language, 'film-key-growing'), (at) => drawSprout(context, at, 15)],
    [beansText(language, 'film-key-ripe'), (at) => drawBean(context, at, 15)],
  ];
  const used = entries.reduce((sum, [word]) => sum + iconWidth + textWidth(word, size), 0);
  const space = (INNER - 2 * GAP - used) / (entries.length - 1);
  let x = MARGIN + GAP;
  for (const [word, draw] of entries) {
    draw({ x: x + 15, y });
    x += iconWidth + drawText(context, word, x + iconWidth, y, { size, colour: COLOURS.muted }) + space;
  }
}

import type { Language } from '../../../i18n/text.js';
import {
  type Box,
  COLOURS,
  type Context,
  centreOf,
  drawText,
  drawToken,
  fillBox,
  fitText,
  outlineBox,
  seatStyle,
  textWidth,
  WIDTH,
} from '../../../sdk/index.js';
import { SEASON_TURNS } from '../constants.js';
import { beansText } from '../text.js';
import { drawSeason } from './icons.js';

export const MARGIN = 12;
export const INNER = WIDTH - 2 * MARGIN;
export const GAP = 8;

function panelHeight(peoples: number): number {
  return peoples > 2 ? 48 : 64;
}

/** Where whatever follows the panels starts. */
export function belowPanels(peoples: number): number {
  return MARGIN + Math.ceil(peoples / 2) * (panelHeight(peoples) + GAP);
}

/** `best` is the highest score to come: leaving room for it keeps the names still. */
export function drawPanels(
  context: Context,
  names: readonly string[],
  scores: readonly number[],
  { lit, best }: { readonly lit: readonly number[]; readonly best: number },
): void {
  const height = panelHeight(names.length);
  const width = (INNER - GAP) / 2;
  const size = Math.round(height * 0.7);
  const maxWidth = width - 84 - textWidth('0'.repeat(String(best).length), size);
  names.forEach((name, people) => {
    const x = MARGIN + (people % 2) * (width + GAP);
    const y = MARGIN + Math.floor(people / 2) * (height + GAP);
    const box = { x, y, width, height };
    const middle = y + height / 2;
    fillBox(context, box, lit.includes(people) ? seatStyle(people).colour : COLOURS.panel, 14);
    if (lit.includes(people)) outlineBox(context, box, COLOURS.text, 14, 3);
    drawToken(context, people, { x: x + 31, y: middle }, 17);
    drawText(context, name, x + 59, middle, { size: 29, maxWidth });
    drawText(context, String(scores[people] ?? 0), x + width - 14, middle, { size, align: 'right' });
  });
}

export function drawClock(context: Context, box: Box, turn: number, turns: number, language: Language): void {
  const y = box.y + box.height / 2;
  const right = box.x + box.width;
  fillBox(context, box, COLOURS.panel, 14);
  drawText(context, beansText(language, 'film-turn', { turn, turns }), box.x + 16, y, { size: 27 });
  const x = box.x + 40 + Math.ceil(textWidth(beansText(language, 'film-turn', { turn: turns, turns }), 27));
  const [wet, dry] = [beansText(language, 'film-rainy'), beansText(language, 'film-dry')];
  // Room for the longer word keeps the track still.
  const seasonX = right - 16 - Math.ceil(Math.max(textWidth(wet, 25), textWidth(dry, 25)));
  const track = { x, y: y - 6, width: seasonX - 62 - x, height: 12 };
  fillBox(context, track, COLOURS.ground, 6);
  fillBox(context, { ...track, width: 12 + Math.round(((track.width - 12) * turn) / turns) }, COLOURS.gold, 6);
  const rainy = Math.floor(turn / SEASON_TURNS) % 2 === 0;
  drawSeason(context, rainy, { x: seasonX - 26, y }, 16);
  drawText(context, rainy ? wet : dry, seasonX, y, { size: 25, colour: COLOURS.muted });
}

export function drawResult(
  context: Context,
  box: Box,
  names: readonly string[],
  winners: readonly number[],
  language: Language,
): void {
  const [winner = 0] = winners;
  const { x, y } = centreOf(box);
  const style = { size: 32, colour: COLOURS.ink };
  fillBox(context, box, COLOURS.gold, 14);
  if (winners.length > 1) {
    const letters = winners.map((people) => seatStyle(people).letter).join(', ');
    const line =
      winners.length === names.length
        ? beansText(language, 'film-draw')
        : beansText(language, 'film-shared', { letters });
    drawText(context, line, x, y, { ...style, align: 'centre' });
    return;
  }
  // The name gives way, never the verb; the token tells namesakes apart.
  const tokenWidth = 48;
  const verb = ` ${beansText(language, 'film-wins')}`;
  const name = fitText(names[winner] ?? '', style.size, box.width - 32 - tokenWidth - textWidth(verb, style.size));
  const left = x - (tokenWidth + textWidth(name.text + verb, name.size)) / 2;
  drawToken(context, winner, { x: left + 18, y }, 17);
  drawText(context, name.text + verb, left + tokenWidth, y, { ...style, size: name.size });
}

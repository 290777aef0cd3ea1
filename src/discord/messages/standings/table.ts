import type { Context } from '../../../drawing/backend.js';
import { drawDisc, fillBox } from '../../../drawing/shapes.js';
import { drawText } from '../../../drawing/text.js';
import { COLOURS, WIDTH } from '../../../drawing/theme.js';
import { shippedText } from '../../../i18n/text.js';
import { type Standing, standingsOf, TIE_BREAKS } from '../../../manager/tournament/formats/index.js';
import { rowsShown } from './excerpt.js';
import { type Body, drawName, INNER_WIDTH, MARGIN, markFocus } from './frame.js';
import { pointsText, type Sheet } from './words.js';

const text = shippedText('standings');

const HEADER = 38;
const ROW = 50;
/** Before a row that does not follow the one above. */
const BREAK = 22;
const X = { place: 46, name: 82, points: 396, record: 490, tieBreaks: [584, 662] };

function drawRow(context: Context, sheet: Sheet, row: Standing, top: number, isRanked: boolean): void {
  const { seed, place, points, wins, draws, losses, tieBreaks } = row;
  const box = { x: MARGIN, y: top, width: INNER_WIDTH, height: ROW - 4 };
  const y = top + box.height / 2;
  const leads = isRanked && place === 1;
  const small = { size: 24, colour: COLOURS.muted, align: 'centre' } as const;
  fillBox(context, box, COLOURS.panel, 8);
  if (leads) drawDisc(context, X.place, y, 18, COLOURS.gold);
  drawText(context, isRanked ? String(place) : '–', X.place, y, {
    ...small,
    size: 26,
    ...(leads && { colour: COLOURS.ink }),
  });
  drawName(context, sheet, seed, { ...box, x: X.name, width: 272 }, 28, COLOURS.text);
  drawText(context, pointsText(points), X.points, y, { size: 32, colour: COLOURS.gold, align: 'centre' });
  drawText(context, `${wins}-${draws}-${losses}`, X.record, y, { ...small, colour: COLOURS.text, maxWidth: 112 });
  for (const [index, x] of X.tieBreaks.entries()) {
    const value = tieBreaks[index];
    if (value !== undefined)
      drawText(context, text(sheet.language, 'decimal', { value }), x, y, { ...small, maxWidth: 72 });
  }
  if (seed === sheet.focus) markFocus(context, box);
}

export function tableBody(sheet: Sheet): Body {
  const { tournament, language, focus } = sheet;
  const standings = standingsOf(tournament);
  const rows = rowsShown(standings, focus);
  const breakAt = rows.findIndex((row, index) => row !== standings[index]);
  const isRanked = standings.some(({ points }) => points > 0);
  const tieBreaks = TIE_BREAKS[tournament.format].slice(0, X.tieBreaks.length).map((name) => ({
    name: text(language, `tie-break-${name}`),
    short: text(language, `tie-break-${name}.short`),
  }));
  const count = standings.length - rows.length;
  const notes = [
    count > 0 ? text(language, 'players-left-out', { count }) : '',
    tieBreaks.map((tieBreak) => text(language, 'tie-break-key', tieBreak)).join(' · '),
  ];
  return {
    height: HEADER + rows.length * ROW + (breakAt < 0 ? 0 : BREAK),
    seeds: rows.map(({ seed }) => seed),
    notes: notes.filter(Boolean),
    paint(context, top) {
      const label = (wording: string, x: number, align: 'left' | 'centre' = 'centre'): number =>
        drawText(context, wording, x, top + 18, { size: 23, colour: COLOURS.muted, align });
      label(text(language, 'column-player'), X.name, 'left');
      label(text(language, 'column-points'), X.points);
      label(text(language, 'column-record'), X.record);
      for (const [index, { short }] of tieBreaks.entries()) label(short, X.tieBreaks[index] ?? 0);
      for (const [index, row] of rows.entries()) {
        const y = top + HEADER + index * ROW;
        if (index === breakAt)
          for (const by of [-16, 0, 16]) drawDisc(context, WIDTH / 2 + by, y + 9, 4, COLOURS.muted);
        drawRow(context, sheet, row, index === breakAt ? y + BREAK : y, isRanked);
      }
    },
  };
}

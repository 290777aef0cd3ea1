import type { Context } from '../../../drawing/backend.js';
import { type Picture, pictureOf } from '../../../drawing/picture.js';
import { fillBox, outlineBox } from '../../../drawing/shapes.js';
import { drawText } from '../../../drawing/text.js';
import { COLOURS, WIDTH } from '../../../drawing/theme.js';
import { shippedText } from '../../../i18n/text.js';
import type { GameProfile } from '../../../manager/results/profile.js';
import { countOf } from '../../../manager/results/profile-records.js';
import { drawCup, drawCurve, drawShares, RESULT_COLOURS, RESULT_KINDS } from './figures.js';
import { recordsOf, type Sheet, totalOf, trophyCounts, trophyDetails, trophyName } from './words.js';

const text = shippedText('profile');

const MARGIN = 12;
const [LEFT, RIGHT] = [30, WIDTH - 30];
const GAP = 10;
const LINE = 30;
const SHOWN = { games: 6, trophies: 3 };
const SMALL = { size: 24, colour: COLOURS.muted } as const;

interface Section {
  readonly height: number;
  paint(context: Context, top: number): void;
}

function panel(height: number, paint: Section['paint'], outline?: string): Section {
  return {
    height: height + GAP,
    paint(context, top) {
      const box = { x: MARGIN, y: top, width: WIDTH - 2 * MARGIN, height };
      fillBox(context, box, COLOURS.panel, 16);
      if (outline) outlineBox(context, box, outline, 16, 3);
      paint(context, top);
    },
  };
}

function heading({ profile, language, name }: Sheet): Section {
  const all = totalOf(profile, 'all');
  return {
    height: 144,
    paint(context) {
      drawText(context, name, LEFT, 48, { size: 48, maxWidth: 330 });
      drawText(context, text(language, 'matches', { count: countOf(all) }), LEFT, 92, { ...SMALL, size: 26 });
      for (const [index, kind] of RESULT_KINDS.entries()) {
        const [x, style] = [424 + index * 110, { align: 'centre', maxWidth: 102 } as const];
        drawText(context, String(all[kind]), x, 48, { ...style, size: 44, colour: RESULT_COLOURS[kind] });
        drawText(context, text(language, `column-${kind}`, { count: all[kind] }), x, 92, { ...SMALL, ...style });
      }
      drawShares(context, { x: LEFT, y: 116, width: RIGHT - LEFT, height: 12 }, all);
    },
  };
}

function headToHead({ profile, language, name, askerName }: Sheet): Section[] {
  const met = totalOf(profile, 'againstAsker');
  if (countOf(met) === 0) return [];
  const paint: Section['paint'] = (context, top) => {
    const note = text(language, 'face-to-face', { draws: met.draws });
    drawText(context, name, LEFT, top + 38, { size: 30, maxWidth: 220 });
    drawText(context, askerName, RIGHT, top + 38, { size: 30, maxWidth: 220, align: 'right' });
    const score = { size: 44, colour: COLOURS.gold, align: 'centre', maxWidth: 204 } as const;
    drawText(context, `${met.wins} – ${met.losses}`, WIDTH / 2, top + 38, score);
    drawText(context, note, WIDTH / 2, top + 77, { ...SMALL, align: 'centre' });
  };
  return [panel(102, paint, COLOURS.line)];
}

function gamePanel({ language, title, askerName: asker }: Sheet, game: GameProfile): Section {
  const { rating } = game;
  const records = recordsOf(game);
  const height = 68 + LINE * records.length;
  return panel(height, (context, top) => {
    const middle = top + height / 2;
    drawText(context, title(game.game), LEFT, top + 32, { size: 32, maxWidth: 320 });
    for (const [index, { kind, results }] of records.entries()) {
      const y = top + 71 + index * LINE;
      drawText(context, text(language, `against-${kind}.short`, { asker }), LEFT, y, { ...SMALL, maxWidth: 126 });
      drawText(context, text(language, 'record.short', { ...results }), 164, y, { size: 24, maxWidth: 200 });
    }
    if (!rating) return drawShares(context, { x: 380, y: middle - 6, width: RIGHT - 380, height: 12 }, game.all);
    drawCurve(context, { x: 380, y: top + 18, width: 176, height: height - 32 }, rating);
    const right = { align: 'right', maxWidth: 118 } as const;
    drawText(context, String(rating.points), RIGHT, middle - 14, { ...right, size: 46, colour: COLOURS.gold });
    drawText(context, text(language, 'best', { best: rating.best }), RIGHT, middle + 25, { ...SMALL, ...right });
  });
}

function moreGames({ profile, language }: Sheet): Section[] {
  const count = profile.games.length - SHOWN.games;
  const paint: Section['paint'] = (context, top) =>
    drawText(context, text(language, 'more-games', { count }), WIDTH / 2, top + 12, { ...SMALL, align: 'centre' });
  return count > 0 ? [{ height: 36, paint }] : [];
}

function trophies(sheet: Sheet): Section[] {
  const shown = sheet.profile.trophies.latest.slice(0, SHOWN.trophies);
  const paint: Section['paint'] = (context, top) => {
    drawText(context, text(sheet.language, 'trophies'), LEFT, top + 34, { size: 32, colour: COLOURS.gold });
    drawText(context, trophyCounts(sheet), RIGHT, top + 34, { size: 26, align: 'right', maxWidth: 480 });
    for (const [index, trophy] of shown.entries()) {
      const y = top + 98 + index * 72;
      drawCup(context, LEFT + 30, y, trophy.rank);
      drawText(context, trophyName(sheet, trophy), 108, y - 14, { size: 30, maxWidth: RIGHT - 108 });
      drawText(context, trophyDetails(sheet, trophy), 108, y + 17, { ...SMALL, maxWidth: RIGHT - 108 });
    }
  };
  return shown.length > 0 ? [panel(72 + 72 * shown.length, paint, COLOURS.gold)] : [];
}

export function profilePicture(sheet: Sheet): Picture {
  const sections = [
    heading(sheet),
    ...headToHead(sheet),
    ...sheet.profile.games.slice(0, SHOWN.games).map((game) => gamePanel(sheet, game)),
    ...moreGames(sheet),
    ...trophies(sheet),
  ];
  const topOf = (index: number): number => sections.slice(0, index).reduce((sum, { height }) => sum + height, 0);
  return pictureOf(topOf(sections.length) + MARGIN - GAP, (context) => {
    for (const [index, { paint }] of sections.entries()) paint(context, topOf(index));
  });
}

import {
  COLOURS,
  type Context,
  cellBox,
  centreOf,
  drawArrow,
  drawChequers,
  drawText,
  drawToken,
  fillBox,
  type Language,
  type Picture,
  type Point,
  pictureOf,
  seatStyle,
  WIDTH,
  wrapText,
} from '../../../sdk/index.js';
import type { Card } from '../rules/types.js';
import { text } from '../text.js';
import { drawCard } from './hand.js';
import { GRID, PIECE_RADIUS } from './layout.js';
import { drawGain } from './marks.js';
import { drawBlock, drawTower } from './towers.js';

const HEIGHT = 900;
const LESSON_HEIGHT = 172;

interface Lesson {
  readonly words: 'move' | 'demolish' | 'build' | 'knock-off';
  readonly cards: readonly Card[];
  /** `at` gives the middle of one of the four squares; a piece stands on the first. */
  draw(context: Context, at: (column: number) => Point): void;
}

function travel(context: Context, from: Point, to: Point, gap: number): void {
  drawArrow(context, { ...from, x: from.x + 30 }, { ...to, x: to.x - gap }, seatStyle(0).colour, 8);
}

const LESSONS: readonly Lesson[] = [
  { words: 'move', cards: ['E3'], draw: (context, at) => travel(context, at(0), at(3), -8) },
  {
    words: 'demolish',
    cards: ['E3', 'N1'],
    draw(context, at) {
      travel(context, at(0), at(3), 32);
      drawTower(context, at(3), 1, true);
      drawGain(context, at(3), 1, COLOURS.good);
    },
  },
  {
    words: 'build',
    cards: ['W2'],
    draw(context, at) {
      const sign = { size: 44, colour: COLOURS.ink, align: 'centre' } as const;
      const { x, y } = at(1);
      drawText(context, '+', x - 16, y, sign);
      drawBlock(context, { x: x + 18, y: y - 12 });
      drawBlock(context, { x: x + 18, y: y + 12 });
      drawText(context, '=', at(2).x, y, sign);
      drawTower(context, at(3), 2, false);
      drawGain(context, at(3), 2, COLOURS.good);
    },
  },
  {
    words: 'knock-off',
    cards: ['E3'],
    draw(context, at) {
      travel(context, at(0), at(3), 32);
      drawToken(context, 1, at(3), PIECE_RADIUS);
      drawGain(context, at(3), 1, COLOURS.good);
    },
  },
];

function drawLesson(context: Context, lesson: Lesson, top: number, language: Language): void {
  const title = text(language, `picture-lesson-title-${lesson.words}`);
  const grid = { ...GRID, x: 28, y: top + 94, rows: 1, columns: 4 };
  const at = (column: number): Point => centreOf(cellBox(grid, 0, column));
  fillBox(context, { x: 12, y: top, width: WIDTH - 24, height: LESSON_HEIGHT }, COLOURS.panel, 16);
  drawChequers(context, grid, COLOURS.paper, COLOURS.paperShade);
  drawToken(context, 0, at(0), PIECE_RADIUS);
  lesson.draw(context, at);
  lesson.cards.forEach((card, index) => {
    context.save();
    context.translate(68 + index * 116, top + 48);
    context.scale(0.62, 0.62);
    if (index > 0) drawText(context, '+', -94, 0, { size: 60, align: 'centre' });
    drawCard(context, { x: 0, y: 0 }, card);
    context.restore();
  });
  drawText(context, title, 340, top + 34, { size: 34, colour: COLOURS.gold });
  wrapText(text(language, `picture-lesson-text-${lesson.words}`), 25, 358).forEach((line, index) => {
    drawText(context, line, 340, top + 76 + index * 32, { size: 25 });
  });
}

function paintHelp(context: Context, language: Language): void {
  const centred = { align: 'centre', maxWidth: WIDTH - 32 } as const;
  drawText(context, text(language, 'picture-help-title'), WIDTH / 2, 34, { ...centred, size: 38 });
  LESSONS.forEach((lesson, index) => {
    drawLesson(context, lesson, 66 + index * (LESSON_HEIGHT + 8), language);
  });
  for (const phase of [1, 2, 3]) {
    const x = phase * 232 - 172;
    drawTower(context, { x, y: 820 }, phase, true);
    drawText(context, text(language, 'picture-phase', { phase, phases: 3 }), x + 40, 820, {
      size: 27,
      colour: COLOURS.gold,
    });
  }
  drawText(context, text(language, 'picture-help-phases'), WIDTH / 2, 873, { ...centred, size: 24 });
}

export function helpPicture(language: Language): Picture {
  return pictureOf(HEIGHT, (context) => paintHelp(context, language));
}

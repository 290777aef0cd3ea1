import type { Context } from '../../drawing/backend.js';
import { type Picture, pictureOf } from '../../drawing/picture.js';
import { drawTag, fillBox } from '../../drawing/shapes.js';
import { drawText, wrapText } from '../../drawing/text.js';
import { COLOURS, WIDTH } from '../../drawing/theme.js';
import { clip } from '../../i18n/clip.js';
import type { Language } from '../../i18n/text.js';
import type { Game, GameTypes, ReviewPage, Scene } from '../contract.js';
import { sdkText } from '../default-words.js';
import type { Mistake } from './findings.js';

export interface MistakeWords<T extends GameTypes> {
  /** Why the better move is better, in a sentence or two. By default, the computer's reason for a hint. */
  explain?(view: T['View'], played: T['Move'], better: T['Move'], language: Language): string | undefined;
  /** The position. By default, the player's own picture with the better move previewed. */
  draw?(view: T['View'], played: T['Move'], better: T['Move'], scene: Scene): Picture;
}

const TITLE = 64;
const GAP = 8;
const MOVE = { size: 27, maxWidth: WIDTH - 168 };
const LINE = 32;

interface Row {
  readonly title: string;
  readonly lines: readonly string[];
  readonly percent: string;
  readonly colour: string;
}

const heightOf = ({ lines }: Row): number => 44 + LINE * lines.length;

export function mistakePage<T extends GameTypes>(
  mistake: Mistake<T>,
  place: number,
  own: MistakeWords<T>,
  { rules, words, pictures, computer }: Game<T>,
): ReviewPage {
  const { turn, view, played, better, chance, cost } = mistake;
  // The match had not ended then.
  const then = ({ language, names }: Scene): Scene => ({ language, names });
  const values = (language: Language) => ({
    turn,
    cost,
    played: words.move(view, played, language),
    better: words.move(view, better, language),
    low: Math.max(0, chance - cost),
    high: chance,
  });
  return {
    label: (language) => sdkText(language, 'review-move', { turn }),
    text({ language }) {
      const why = own.explain
        ? own.explain(view, played, better, language)
        : computer?.reason?.(view, better, language);
      return sdkText(language, 'review-mistake', { ...values(language), why: why ?? '' }).trim();
    },
    altText: (scene) =>
      clip(
        `${sdkText(scene.language, 'review-mistake-alt', values(scene.language))} ${words.altText(view, then(scene))}`,
        1024,
      ),
    textForm: (scene) => words.textBoard(view, then(scene)),
    draw(scene) {
      const { language } = scene;
      const shown = values(language);
      const position =
        own.draw?.(view, played, better, then(scene)) ??
        pictures.draw(view, { ...then(scene), preview: rules.makeMove(better) });
      const rowOf = (title: string, move: string, left: number, colour: string): Row => {
        const percent = sdkText(language, 'review-percent', { chance: left });
        return { title, lines: wrapText(move, MOVE.size, MOVE.maxWidth), percent, colour };
      };
      const first = rowOf(sdkText(language, 'review-played'), shown.played, shown.low, COLOURS.alert);
      const second = rowOf(sdkText(language, 'review-better'), shown.better, chance, COLOURS.good);
      const head = TITLE + heightOf(first) + heightOf(second) + 2 * GAP;
      const scale = WIDTH / position.width;
      return pictureOf(head + Math.ceil(position.height * scale), (context) => {
        drawTag(context, String(place), { x: 38, y: 34 }, { size: 30, colour: COLOURS.ink, fill: COLOURS.gold });
        drawText(context, sdkText(language, 'review-mistake-title', { turn, cost }), 70, 34, {
          size: 32,
          maxWidth: 630,
        });
        drawRow(context, TITLE, first);
        drawRow(context, TITLE + heightOf(first) + GAP, second);
        context.save();
        context.translate(0, head);
        context.scale(scale, scale);
        position.paint(context);
        context.restore();
      });
    },
  };
}

function drawRow(context: Context, y: number, row: Row): void {
  const height = heightOf(row);
  fillBox(context, { x: 16, y, width: WIDTH - 32, height }, COLOURS.panel, 12);
  fillBox(context, { x: WIDTH - 124, y, width: 108, height }, row.colour, 12);
  drawText(context, row.title, 32, y + 20, { size: 22, colour: COLOURS.muted });
  for (const [index, line] of row.lines.entries()) drawText(context, line, 32, y + 51 + LINE * index, MOVE);
  drawText(context, row.percent, WIDTH - 70, y + height / 2, { size: 32, align: 'centre', maxWidth: 96 });
}

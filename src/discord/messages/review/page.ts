import { encodePng } from '../../../drawing/encode/png.js';
import { clip } from '../../../i18n/clip.js';
import { type Language, shippedText } from '../../../i18n/text.js';
import type { Match } from '../../../manager/match/record.js';
import { type Game, MAX_REVIEW_PAGES, type ReviewPage } from '../../../sdk/contract.js';
import { matchTitle } from '../board.js';
import { makeCustomId } from '../custom-id.js';
import { BUTTONS_IN_A_ROW, button, CONTENT_LIMIT, lines, type Message, type Row, row } from '../message.js';
import { type Audience, type Position, sceneOf, turnToDraw } from '../position.js';

const text = shippedText('review');

const BAR_LENGTH = 10;

type Reviewed = Pick<Match, 'id' | 'players' | 'ranks'>;

function heading(game: Game, match: Reviewed, language: Language): string {
  return text(language, 'heading', { match: matchTitle(game, match, language) });
}

/** With no share, it is still waiting for its turn. It names nobody, since a player may be erased meanwhile. */
export function progressMessage(game: Game, language: Language, share?: number): Message {
  const done = Math.min(1, Math.max(0, share || 0));
  const filled = Math.floor(done * BAR_LENGTH);
  const bar = '▰'.repeat(filled) + '▱'.repeat(BAR_LENGTH - filled);
  const status =
    share === undefined ? text(language, 'starting') : text(language, 'working', { percent: Math.floor(100 * done) });
  return { content: lines(text(language, 'heading', { match: game.words.title(language) }), `${bar} ${status}`) };
}

/** A page that does not exist gives the first. */
export async function pageMessage(
  game: Game,
  match: Reviewed,
  findings: unknown,
  wanted: number,
  audience: Audience,
): Promise<Message> {
  const { language } = audience;
  const pages = game.review?.pages(findings, game).slice(0, MAX_REVIEW_PAGES) ?? [];
  const index = pages[wanted] ? wanted : 0;
  const page = pages[index];
  if (!page) throw new Error(`The review of ${game.id} has no page`);
  const picture = await pictureOf(game, match, page, audience);
  const words = page.text(sceneOf({ ...match, view: {} }, language, 'message'));
  // Where there is no room for all, the heading matters least.
  const whole = lines(heading(game, match, language), words, picture.text);
  return {
    content: whole.length <= CONTENT_LIMIT ? whole : clip(lines(words, picture.text), CONTENT_LIMIT),
    files: picture.files,
    rows: pageRows(match, pages, index, audience),
  };
}

async function pictureOf(game: Game, match: Reviewed, page: ReviewPage, audience: Audience): Promise<Position> {
  const { language, files, log } = audience;
  const shown = { ...match, view: {} };
  if (files) {
    await turnToDraw();
    try {
      // Apart from the game's own, whose palette and bands are fitted to its boards.
      const data = await encodePng(page.draw(sceneOf(shown, language, 'picture')), `${game.id}/review`);
      const description = page.altText(sceneOf(shown, language, 'plain'));
      return { files: [{ name: `${game.id}-review.png`, data, description }] };
    } catch (err) {
      log.error({ err, game: game.id }, 'A picture could not be drawn');
    }
  }
  return { files: [], text: page.textForm(sceneOf(shown, language, 'message')) };
}

function pageRows({ id }: Reviewed, pages: readonly ReviewPage[], shown: number, audience: Audience): Row[] {
  const { language, files } = audience;
  const idOf = (page: number, asPicture: boolean): string =>
    makeCustomId('review-page', id, page, asPicture ? 'picture' : 'text');
  const buttons = pages.map((page, index) => ({
    ...button(idOf(index, files), page.label(language), index === shown ? 'main' : 'plain'),
    disabled: index === shown,
  }));
  const paging = pages.length > 1 ? [buttons.slice(0, BUTTONS_IN_A_ROW), buttons.slice(BUTTONS_IN_A_ROW)] : [];
  const form = button(idOf(shown, !files), text(language, files ? 'as-text' : 'as-picture'));
  return [...paging, [form]].filter(({ length }) => length > 0).map((each) => row(...each));
}

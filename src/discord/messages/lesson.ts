import { inLanguage, type Language, shippedText } from '../../i18n/text.js';
import { NOBODY, type Player } from '../../manager/members/players.js';
import type { Game, GameTypes, Lesson, Seat } from '../../sdk/contract.js';
import { legalMove, lessonEnd, lessonStart } from '../../sdk/lessons.js';
import { rowsOfControls } from './controls.js';
import { makeCustomId } from './custom-id.js';
import { button, lines, type Message, ROW_LIMIT, type Row, row } from './message.js';
import { literal } from './names.js';
import { type Audience, position, sceneOf } from './position.js';
import { allGamesButton, hasPractice, howToStart, rulesButton, startButton } from './topic.js';

const text = shippedText('learn');

/** In a button's id, in place of a tap on the game's controls. */
export const SHOW_ANSWER = 'answer';

/** Where a learner is. Nothing is stored: the game and the index travel in each control's id. */
export interface Progress {
  readonly game: Game;
  readonly index: number;
  readonly lesson: Lesson<GameTypes>;
  readonly learner: Player;
}

/** What the learner has just done in the lesson, if anything. Moves are in their short form. */
export interface Attempt {
  readonly move?: string;
  readonly page?: string;
  readonly wantsAnswer?: boolean;
}

export function lessonMessage(progress: Progress, attempt: Attempt, audience: Audience): Promise<Message> {
  const { game, lesson } = progress;
  const move = legalMove(game.rules, lessonStart(game.rules, lesson).view, attempt.move);
  const isRight = move !== undefined && lesson.answers.includes(game.rules.makeMove(move));
  return isRight ? solved(progress, move, audience) : task(progress, attempt, audience);
}

async function task(progress: Progress, { move, page, wantsAnswer }: Attempt, audience: Audience): Promise<Message> {
  const { game, index, lesson } = progress;
  const { language } = audience;
  const { seat, view } = lessonStart(game.rules, lesson);
  const named = (short: string | undefined): string | undefined => {
    const legal = legalMove(game.rules, view, short);
    return legal === undefined ? undefined : literal(game.words.move(view, legal, language));
  };
  const preview = wantsAnswer ? lesson.answers[0] : undefined;
  const [tried, answer] = [named(move), named(preview)];
  const shown = { view, players: playersOf(progress, seat, language), page };
  const board = await position(game, { ...shown, preview }, audience);
  const idOf = (last: string | number): string => makeCustomId('learn', game.id, index, last);
  const controls = rowsOfControls(game, view, sceneOf(shown, language, 'message'), idOf);
  const help = tried ? [afterWrongTry(idOf, language)] : [];
  return {
    content: lines(
      heading(progress, language),
      inLanguage(lesson.task, language),
      tried && `-# ${text(language, 'lesson-tried', { move: tried })}`,
      tried && `> 🤔 ${lesson.retry ? inLanguage(lesson.retry, language) : text(language, 'lesson-retry')}`,
      answer && `> 💡 ${text(language, 'lesson-answer', { move: answer })}`,
      board.text,
    ),
    files: board.files,
    rows: [...controls, ...help].slice(0, ROW_LIMIT),
  };
}

/** On a phone, a tall picture pushes the text out of sight, so the verdict is also beside the controls. */
function afterWrongTry(idOf: (last: string) => string, language: Language): Row {
  return row(
    { ...button(idOf('wrong'), text(language, 'button-wrong'), 'plain', '🤔'), disabled: true },
    button(idOf(SHOW_ANSWER), text(language, 'button-show'), 'good', '💡'),
  );
}

async function solved(progress: Progress, move: unknown, audience: Audience): Promise<Message> {
  const { game, index, lesson } = progress;
  const { language } = audience;
  const { seat, view, outcome } = lessonEnd(game.rules, lesson, move);
  const ranks = outcome && [...outcome.ranks];
  const board = await position(game, { view, players: playersOf(progress, seat, language), ranks }, audience);
  const isLast = index + 1 === game.lessons?.length;
  const next = button(makeCustomId('learn', game.id, index + 1), text(language, 'button-next'), 'main');
  return {
    content: lines(
      heading(progress, language),
      `✅ ${inLanguage(lesson.done, language)}`,
      isLast && lines(text(language, 'course-over'), howToStart(game, language)),
      board.text,
    ),
    files: board.files,
    rows: isLast ? afterCourse(game, language) : [row(next)],
  };
}

function afterCourse(game: Game, language: Language): Row[] {
  const practice = hasPractice(game) ? [row(startButton(game, language, text(language, 'button-practise')))] : [];
  return [...practice, row(rulesButton(game, language), allGamesButton(language))];
}

function heading({ game, index }: Progress, language: Language): string {
  const count = game.lessons?.length ?? 0;
  return text(language, 'lesson-heading', { game: game.words.title(language), number: index + 1, count });
}

function playersOf({ game: { rules }, learner }: Progress, own: Seat, language: Language): Player[] {
  return Array.from({ length: rules.seats }, (_, seat) => {
    const name = rules.seats > 2 ? text(language, 'tutor-numbered', { number: seat + 1 }) : text(language, 'tutor');
    return seat === own ? learner : { ...NOBODY, name, username: name };
  });
}

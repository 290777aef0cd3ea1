import { ComponentType } from 'discord.js';
import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import type { MatchView, SeatView } from '../../manager/match/view.js';
import { DAY } from '../../manager/time.js';
import type { Game } from '../../sdk/contract.js';
import { controlRows, idIn } from './controls.js';
import { causeOfEnding, resultLines } from './ending.js';
import {
  BUTTONS_IN_A_ROW,
  button,
  lines,
  type Message,
  type MessageFile,
  ROW_LIMIT,
  type Row,
  row,
} from './message.js';
import { timestamp } from './names.js';
import { offerLines, offerRows } from './offers.js';
import { type Audience, position, sceneOf } from './position.js';
import { reviewButtons, reviewRows } from './review/button.js';
import { namesAt } from './seats.js';

/** For an ephemeral message only. */
export async function handMessage(
  game: Game,
  match: SeatView,
  audience: Audience,
  { page, now }: { readonly page?: string | undefined; readonly now: number },
): Promise<Message> {
  const { language } = audience;
  const shown = { ...match, page };
  const scene = sceneOf(shown, language, 'message');
  const { files, text } = await position(game, shown, audience);
  const news = newsLine(game, match, language, now);
  if (match.practice && match.ending)
    return {
      content: lines(news, practiceResult(game, match, language), text),
      files,
      rows: [againRow(game, match, language)],
    };

  const mayMove = !match.paused && match.waiting.includes(match.seat);
  const rows = fitIn(mayMove ? controlRows(game, match, scene) : [], offerRows(match, language));
  const offers = lines(
    offerLines(match, language),
    rows.length > ROW_LIMIT && say(language, 'offer-answer-under-board'),
  );
  return {
    content: lines(news, game.words.hand(match.view, scene), !mayMove && whyWait(match, language), offers, text),
    files,
    rows: [...rows, ...helpRows(game, match, mayMove, language)].slice(0, ROW_LIMIT),
  };
}

/** For someone who has been away, and in practice, where no public board tells of the computer's move. */
function newsLine({ words }: Game, match: SeatView, language: Language, now: number): string | undefined {
  const { news, practice } = match;
  if (!news) return undefined;
  const hasBeenAway = now - news.since >= DAY;
  if (!hasBeenAway && !practice) return undefined;
  const move = words.lastMove(news.view, { ...sceneOf(match, language, 'message'), last: news.last });
  if (!hasBeenAway) return move;
  return say(language, 'game-since', { when: timestamp(news.since), move: move.replaceAll('\n', ' ') });
}

function practiceResult({ words }: Game, match: SeatView, language: Language): string {
  const score = words.score(match.view, sceneOf(match, language, 'message'));
  return lines(causeOfEnding(match, match.seat, language), resultLines(match, language), score);
}

function againRow(game: Game, match: SeatView, language: Language): Row {
  return row(
    button(idIn(match, 'again'), say(language, 'button-play-again'), 'main'),
    ...reviewButtons(game, match, language),
  );
}

/** They come last, so that they give way to the game's own controls. */
function helpRows(game: Game, match: SeatView, mayMove: boolean, language: Language): Row[] {
  const { computer, rules } = game;
  const { practice, hints, revision, paused, ending } = match;
  const offer = (id: string, label: string, emoji: string): Row['components'] => [button(id, label, 'plain', emoji)];
  if (ending) return reviewRows(game, match, language);
  if (practice && paused) return [row(...offer(idIn(match, 'resume'), say(language, 'button-resume'), '▶️'))];
  // If the bot is stopped while the computer thinks, the message is left as it is now.
  if (practice && !mayMove) return [row(...offer(idIn(match, 'play'), say(language, 'button-refresh'), '🔄'))];
  const buttons = [
    ...(mayMove && computer && (practice || hints)
      ? offer(idIn(match, 'hint'), say(language, 'button-hint'), '💡')
      : []),
    ...(practice && rules.takeback && match.hasPlayed
      ? offer(idIn(match, 'takeback', revision), say(language, 'button-take-back'), '↩️')
      : []),
  ];
  return buttons.length > 0 ? [row(...buttons)] : [];
}

/** If the game's controls take every row, the answers to an offer join some buttons of theirs that leave room. */
function fitIn(controls: readonly Row[], offers: readonly Row[]): Row[] {
  const answers = offers.flatMap(({ components }) => components);
  const shared = controls.find(
    ({ components }) =>
      components[0]?.type === ComponentType.Button && components.length + answers.length <= BUTTONS_IN_A_ROW,
  );
  if (controls.length < ROW_LIMIT || !shared) return [...controls, ...offers];
  return controls.map((each) => (each === shared ? row(...each.components, ...answers) : each));
}

function whyWait(match: MatchView, language: Language): string {
  if (match.ending) return match.day === undefined ? say(language, 'game-over') : say(language, 'game-daily-over');
  if (match.paused) return say(language, 'game-paused');
  return say(language, 'game-waiting-for', { who: namesAt(match, ...match.waiting) });
}

export function exportFile(game: Game, match: MatchView, language: Language): MessageFile {
  const text = game.words.exported(match.view, sceneOf(match, language, 'plain'));
  return { name: `${game.id}.txt`, data: Buffer.from(text) };
}

import { ComponentType } from 'discord.js';
import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import type { MatchView, SeatView } from '../../manager/match/view.js';
import type { Game } from '../../sdk/contract.js';
import { controlRows } from './controls.js';
import { BUTTONS_IN_A_ROW, lines, type Message, type MessageFile, ROW_LIMIT, type Row, row } from './message.js';
import { offerLines, offerRows } from './offers.js';
import { type Audience, position, sceneOf } from './position.js';
import { namesAt } from './seats.js';

/** For an ephemeral message only. */
export async function handMessage(game: Game, match: SeatView, audience: Audience, page?: string): Promise<Message> {
  const { language } = audience;
  const shown = { ...match, page };
  const scene = sceneOf(shown, language, 'message');
  const { files, text } = await position(game, shown, audience);
  const mayMove = !match.paused && match.waiting.includes(match.seat);
  const rows = fitIn(mayMove ? controlRows(game, match, scene) : [], offerRows(match, language));
  const offers = lines(
    offerLines(match, language),
    rows.length > ROW_LIMIT && say(language, 'offer-answer-under-board'),
  );
  return {
    content: lines(game.words.hand(match.view, scene), !mayMove && whyWait(match, language), offers, text),
    files,
    rows: rows.slice(0, ROW_LIMIT),
  };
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

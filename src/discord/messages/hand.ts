import type { Language } from '../../i18n/catalogue.js';
import { hostText } from '../../i18n/host.js';
import type { MatchView, SeatView } from '../../manager/match/view.js';
import type { Game } from '../../sdk/contract.js';
import { controlRows } from './controls.js';
import { lines, type Message, type MessageFile } from './message.js';
import { type Audience, position, sceneOf } from './position.js';
import { namesAt } from './seats.js';

/** For an ephemeral message only. */
export async function handMessage(game: Game, match: SeatView, audience: Audience, page?: string): Promise<Message> {
  const shown = { ...match, page };
  const scene = sceneOf(shown, audience.language, 'message');
  const { files, text } = await position(game, shown, audience);
  const mayMove = !match.paused && match.waiting.includes(match.seat);
  return {
    content: lines(game.words.hand(match.view, scene), !mayMove && whyWait(match, audience.language), text),
    files,
    rows: mayMove ? controlRows(game, match, scene) : [],
  };
}

function whyWait(match: MatchView, language: Language): string {
  const text = hostText[language];
  if (match.ending) return match.day === undefined ? text.over : text.dailyOver;
  if (match.paused) return text.paused;
  return text.waitingFor(namesAt(match, ...match.waiting));
}

export function exportFile(game: Game, match: MatchView, language: Language): MessageFile {
  const text = game.words.exported(match.view, sceneOf(match, language, 'plain'));
  return { name: `${game.id}.txt`, data: Buffer.from(text) };
}

import type { Language } from '../../i18n/catalogue.js';
import { hostText } from '../../i18n/host.js';
import type { Snapshot } from '../../manager/match/record.js';
import type { Hand } from '../../manager/match/view.js';
import type { Game } from '../../sdk/contract.js';
import { controlRows } from './controls.js';
import { lines, type Message, type MessageFile } from './message.js';
import { messageName } from './names.js';
import { playersAt } from './players.js';
import { type Audience, position, sceneOf } from './position.js';

/** For an ephemeral message only. */
export async function handMessage(game: Game, hand: Hand, audience: Audience, page?: string): Promise<Message> {
  const { snapshot, seat, played } = hand;
  const shown = { ...snapshot, page };
  const scene = sceneOf(shown, audience.language, 'message');
  const { files, text } = await position(game, shown, audience);
  const mayMove = !snapshot.paused && snapshot.waiting.includes(seat);
  return {
    content: lines(game.words.hand(snapshot.view, scene), !mayMove && whyWait(snapshot, audience.language), text),
    files,
    rows: mayMove ? controlRows(game, snapshot, played, scene) : [],
  };
}

function whyWait(snapshot: Snapshot, language: Language): string {
  const text = hostText[language];
  if (snapshot.ending) return snapshot.day === undefined ? text.over : text.dailyOver;
  if (snapshot.paused) return text.paused;
  return text.waitingFor(playersAt(snapshot, snapshot.waiting).map(messageName).join(', '));
}

export function exportFile(game: Game, snapshot: Snapshot, language: Language): MessageFile {
  const text = game.words.exported(snapshot.view, sceneOf(snapshot, language, 'plain'));
  return { name: `${game.id}.txt`, data: Buffer.from(text) };
}

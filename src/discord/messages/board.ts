import type { Game, Seat } from '../../games/game.js';
import type { Ending, MatchNews, Player, Snapshot } from '../../manager/records.js';
import type { Language } from '../../text/catalogue.js';
import { hostText } from '../../text/host.js';
import { makeCustomId } from '../custom-id.js';
import { mention, messageName } from '../names.js';
import { button, lines, type Message, type Row, row } from './message.js';
import { type Audience, position, sceneOf } from './position.js';

/** The public message for something that has just happened in a match. */
export async function matchMessage(game: Game, news: MatchNews, audience: Audience): Promise<Message> {
  const { event, snapshot, by } = news;
  const text = hostText[audience.language];
  const others = snapshot.players.filter((_, seat) => seat !== by);
  if (event === 'draw-offered') {
    return {
      content: text.offersDraw(nameAt(snapshot, by), others.map(mention).join(', ')),
      rows: [row(button(makeCustomId('draw', snapshot.id, snapshot.turn), text.acceptDraw, 'good'))],
      pings: others.map(({ id }) => id),
    };
  }
  const opening = headline(game, news, audience.language);
  if (event === 'paused') return { content: lines(opening, text.paused), rows: boardRows(snapshot, audience.language) };
  return boardMessage(game, snapshot, audience, { opening, called: snapshot.ending ? others : awaited(snapshot) });
}

/** What happened, in a line. */
export function headline(game: Game, { event, snapshot, by }: MatchNews, language: Language): string {
  const text = hostText[language];
  const scene = sceneOf(snapshot, language, 'message');
  switch (event) {
    case 'started':
      return text.started(game.words.title(language), snapshot.players.map(messageName));
    case 'moved':
      return game.words.lastMove(snapshot.view, scene);
    case 'ended':
      return snapshot.ending?.reason === 'resigned' ? text.resigned(nameAt(snapshot, by)) : text.agreed;
    case 'paused':
      return text.pausedBy(nameAt(snapshot, by));
    case 'resumed':
      return text.resumedBy(nameAt(snapshot, by));
    case 'draw-offered':
      return text.offersDraw(nameAt(snapshot, by), nameAt(snapshot, 1 - (by ?? 0)));
  }
}

interface Framing {
  readonly opening?: string;
  /** Those who are mentioned and notified. */
  readonly called?: readonly Player[];
}

export async function boardMessage(
  game: Game,
  snapshot: Snapshot,
  audience: Audience,
  framing: Framing = {},
): Promise<Message> {
  const { language } = audience;
  const { opening, called = [] } = framing;
  const { files, text } = await position(game, snapshot, audience);
  const score = game.words.score(snapshot.view, sceneOf(snapshot, language, 'message'));
  const status = snapshot.ending
    ? lines(verdict(snapshot, snapshot.ending, language), score, called.length > 0 && farewell(called, language))
    : whoPlays(snapshot, called, language);
  return {
    content: lines(opening ?? (!snapshot.ending && score), status, text),
    files,
    rows: boardRows(snapshot, language),
    pings: called.map(({ id }) => id),
  };
}

function whoPlays(snapshot: Snapshot, called: readonly Player[], language: Language): string {
  const text = hostText[language];
  if (snapshot.paused) return text.paused;
  if (called.length > 0) return text.yourTurn(called.map(mention).join(', '));
  return text.toPlay(awaited(snapshot).map(messageName).join(', '));
}

function verdict(snapshot: Snapshot, { winner }: Ending, language: Language): string {
  const text = hostText[language];
  if (winner === 'nobody') return text.over;
  return winner === 'draw' ? text.drawn : text.wins(nameAt(snapshot, winner));
}

function farewell(players: readonly Player[], language: Language): string {
  return hostText[language].goodGame(players.map(mention).join(', '));
}

function boardRows({ ending, paused }: Snapshot, language: Language): Row[] {
  const text = hostText[language];
  if (ending) return [];
  return [row(paused ? button('resume', text.resume, 'main') : button('play', text.play, 'main'))];
}

function awaited({ players, waiting }: Snapshot): Player[] {
  return players.filter((_, seat) => waiting.includes(seat));
}

function nameAt({ players }: Snapshot, seat: Seat | undefined): string {
  const player = seat === undefined ? undefined : players[seat];
  return player ? messageName(player) : '';
}

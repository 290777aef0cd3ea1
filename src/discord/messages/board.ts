import type { Language } from '../../i18n/catalogue.js';
import { endingText } from '../../i18n/endings.js';
import { hostText } from '../../i18n/host.js';
import type { Ending, MatchNews, Snapshot } from '../../manager/match/record.js';
import { idsOf, isPerson, type Player } from '../../manager/members/players.js';
import type { Game } from '../../sdk/contract.js';
import { deadlineLine, overdueMessage, reminderMessage } from './clocks.js';
import { controlRows } from './controls.js';
import { makeCustomId } from './custom-id.js';
import { causeOfEnding, ratingsLine, verdict } from './ending.js';
import { button, lines, type Message, type Row, row } from './message.js';
import { mention, messageName } from './names.js';
import { nameAt, othersThan, playersAt } from './players.js';
import { type Audience, position, reachNote, sceneOf } from './position.js';

/** The public message for something that has just happened in a match. */
export async function matchMessage(game: Game, news: MatchNews, audience: Audience): Promise<Message> {
  const { event, snapshot, by } = news;
  const { language } = audience;
  if (event === 'reminder') return reminderMessage(news, language);
  if (event === 'overdue') return overdueMessage(news, language);
  if (event === 'draw-offered' || event === 'pause-offered') return offerMessage(event, news, language);
  const opening = headline(game, news, language);
  if (event === 'paused')
    return { content: lines(opening, hostText[language].paused), rows: boardRows(game, snapshot, language) };
  const called = snapshot.ending ? othersThan(snapshot, by) : playersAt(snapshot, snapshot.waiting).filter(isPerson);
  return boardMessage(game, snapshot, audience, { opening, called: game.rules.open ? [] : called });
}

function offerMessage(
  event: 'draw-offered' | 'pause-offered',
  { snapshot, by }: MatchNews,
  language: Language,
): Message {
  const { offer, agree } = hostText[language][event];
  const others = othersThan(snapshot, by);
  return {
    content: offer(nameAt(snapshot, by), others.map(mention).join(', ')),
    rows: [row(button(makeCustomId(event, snapshot.id, snapshot.turn), agree, 'good'))],
    pings: idsOf(others),
  };
}

/** What happened, in a line. An offer or a nag changes nothing, and has none. */
export function headline(game: Game, { event, snapshot, by }: MatchNews, language: Language): string | undefined {
  const text = hostText[language];
  switch (event) {
    case 'started':
      return text.started(game.words.title(language), snapshot.players.map(messageName));
    case 'moved':
      return game.words.lastMove(snapshot.view, sceneOf(snapshot, language, 'message'));
    case 'ended':
      return causeOfEnding(snapshot, by, language);
    case 'paused':
      return text.pausedBy(nameAt(snapshot, by));
    case 'resumed':
      return text.resumedBy(nameAt(snapshot, by));
    case 'relocated':
      return text.relocatedBy(nameAt(snapshot, by));
    default:
      return undefined;
  }
}

interface Framing {
  readonly opening?: string | undefined;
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
  const { ending } = snapshot;
  const { files, text } = await position(game, snapshot, audience);
  const score = game.words.score(snapshot.view, sceneOf(snapshot, language, 'message'));
  const standing = game.rules.open
    ? lines(opening, score)
    : lines(opening ?? score, whoPlays(snapshot, called, language), deadlineLine(snapshot, language));
  const status = ending
    ? lines(opening, result(snapshot, ending, score, called, language))
    : lines(standing, reachNote(audience));
  return { content: lines(status, text), files, rows: boardRows(game, snapshot, language), pings: idsOf(called) };
}

function whoPlays(snapshot: Snapshot, called: readonly Player[], language: Language): string {
  const text = hostText[language];
  if (snapshot.paused) return text.paused;
  if (called.length > 0) return text.yourTurn(called.map(mention).join(', '));
  const awaited = playersAt(snapshot, snapshot.waiting);
  return (awaited.some(isPerson) ? text.toPlay : text.thinking)(awaited.map(messageName).join(', '));
}

function result(
  snapshot: Snapshot,
  ending: Ending,
  score: string,
  called: readonly Player[],
  language: Language,
): string {
  const farewell = called.length > 0 && endingText[language].goodGame(called.map(mention).join(', '));
  return lines(verdict(snapshot, ending, language), score, farewell, ratingsLine(snapshot, ending, language));
}

function boardRows(game: Game, snapshot: Snapshot, language: Language): Row[] {
  const { id, players, ending, paused, turn } = snapshot;
  const text = hostText[language];
  const { rematch, playAgain } = endingText[language];
  if (ending) return [row(button(makeCustomId('rematch', id), players.length > 1 ? rematch : playAgain, 'main'))];
  if (paused) return [row(button('resume', text.resume, 'main'))];
  if (game.rules.open) return controlRows(game, snapshot, turn, sceneOf(snapshot, language, 'message'));
  return [row(button('play', text.play, 'main'))];
}

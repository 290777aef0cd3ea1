import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import { versus } from '../../i18n/versus.js';
import type { Games } from '../../manager/games.js';
import type { MatchView } from '../../manager/match/view.js';
import { idsOf, isPerson, type Player } from '../../manager/members/players.js';
import type { OldBoard } from '../../manager/outbox/boards.js';
import type { MatchEvent } from '../../manager/outbox/events.js';
import { offerMadeBy } from '../../manager/outbox/events.js';
import type { Game } from '../../sdk/contract.js';
import { deadlineLine, overdueMessage } from './clocks.js';
import { controlRows } from './controls.js';
import { makeCustomId } from './custom-id.js';
import { causeOfEnding, ratingsLine, resultLines } from './ending.js';
import { button, lines, type Message, type Row, row } from './message.js';
import { channelLink, mentions, messageNames } from './names.js';
import { hintsAllowedMessage, offerLines, offerMessage, offerRows } from './offers.js';
import { type Audience, accessNote, position, sceneOf } from './position.js';
import { reviewButtons, reviewRows } from './review/button.js';
import { namesAt, othersThan, playersAt } from './seats.js';

/** The public message for something that has just happened in a match. */
export async function matchMessage(game: Game, event: MatchEvent, audience: Audience): Promise<Message> {
  const { kind, match, by, watching } = event;
  const { language } = audience;
  if (kind === 'overdue') return overdueMessage(event, language);
  if (kind === 'result') return resultMessage(game, event, language);
  if (kind === 'hints-allowed') return hintsAllowedMessage(event, language);
  const offer = offerMadeBy(kind);
  if (offer) return offerMessage(offer, match, language);
  const opening = headline(game, event, language);
  if (kind.endsWith('-declined')) return { content: lines(opening) };
  if (kind === 'paused')
    return { content: lines(opening, say(language, 'game-paused')), rows: boardRows(game, match, language) };
  const awaited = match.paused ? [] : playersAt(match, match.waiting).filter(isPerson);
  const called = match.ending ? othersThan(match, [by]) : awaited;
  if (match.tournament && (kind === 'started' || kind === 'relocated')) {
    const both = lines(opening, say(language, 'game-tournament-call', { who: mentions(match.players) }));
    return { ...(await boardMessage(game, match, audience, { opening: both, called })), pings: idsOf(match.players) };
  }
  const board = await boardMessage(game, match, audience, {
    opening,
    called: isWatchedSolo(game, match) ? [] : called,
  });
  const [watcher] = playersAt(match, [watching]);
  return { ...board, pings: board.pings?.filter((id) => id !== watcher?.id) };
}

/** For the server's channel for results. */
function resultMessage(game: Game, { match, playedIn }: MatchEvent, language: Language): Message {
  const title = [matchTitle(game, match, language), playedIn && channelLink(playedIn)].filter(Boolean).join(' · ');
  const score = game.words.score(match.view, sceneOf(match, language, 'message'));
  return { content: lines(title, resultLines(match, language), score, ratingsLine(match, language)) };
}

/** What happened, in a line. An offer or a reminder changes nothing, and has none. */
export function headline(
  game: Game,
  { kind, match, by, move, seats = [] }: MatchEvent,
  language: Language,
): string | undefined {
  switch (kind) {
    case 'started':
      return lines(roundLine(match, language), matchTitle(game, match, language));
    case 'moved':
      return game.words.lastMove(match.view, { ...sceneOf(match, language, 'message'), last: { seat: by ?? 0, move } });
    case 'resigned':
      return say(language, 'ended-resigned', { who: namesAt(match, by) });
    case 'removed':
      return say(language, 'result-removed', { late: namesAt(match, ...seats), who: namesAt(match, by) });
    case 'ended':
      return causeOfEnding(match, by, language);
    case 'draw-declined':
    case 'pause-declined':
    case 'takeback-declined':
    case 'hint-declined':
      return say(language, `offer-declined-${kind.replace('-declined', '')}`, { who: namesAt(match, by) });
    case 'taken-back':
      return say(language, 'game-taken-back', { who: namesAt(match, by) });
    case 'paused':
      return say(language, 'game-paused-by', { who: namesAt(match, by) });
    case 'resumed':
      return say(language, 'game-resumed-by', { who: namesAt(match, by) });
    case 'restored':
      return say(language, 'suspension-match-restored', { game: game.words.title(language) });
    case 'relocated':
      if (by === undefined) return say(language, 'game-new-thread');
      return say(language, 'game-relocated-by', { who: namesAt(match, by) });
    default:
      return undefined;
  }
}

function roundLine({ tournament }: MatchView, language: Language): string | undefined {
  return (
    tournament && say(language, tournament.replay ? 'game-round-replay' : 'game-round', { round: tournament.round })
  );
}

export function matchTitle(game: Game, { players }: Pick<MatchView, 'players'>, language: Language): string {
  return say(language, 'game-title', {
    game: game.words.title(language),
    names: versus(messageNames(players), language),
  });
}

/** An event that has been overtaken: a line for the record, with no picture or ping to mislead anyone. */
export function lateMessage(game: Game, event: MatchEvent, language: Language): Message | undefined {
  const line = headline(game, event, language);
  if (!line) return undefined;
  const { match } = event;
  // Under a newer match, a result must say which one it ends.
  const result =
    match.ending &&
    lines(matchTitle(game, match, language), resultLines(match, language), ratingsLine(match, language));
  return { content: lines(`${say(language, 'game-earlier')} ${line}`, result) };
}

/** The line of text that an old board shrinks to, where that is known. */
export function oldBoardLine(games: Games, board: OldBoard, language: Language): string | undefined {
  if (board.why === 'copy') return `-# ${say(language, 'game-old-copy')}`;
  const { event } = board;
  const game = games.of(event.match);
  if (board.why === 'overtaken') return lateMessage(game, event, language)?.content;
  if (!board.showed) return undefined;
  const { kind, by, seats, move, view } = board.showed;
  const match = { ...event.match, view, ranks: undefined, ending: undefined };
  return headline(game, { about: 'match', kind: kind as MatchEvent['kind'], by, seats, move, match }, language);
}

interface Framing {
  readonly opening?: string | undefined;
  /** Those who are mentioned and notified. */
  readonly called?: readonly Player[];
}

export async function boardMessage(
  game: Game,
  match: MatchView,
  audience: Audience,
  { opening, called = [] }: Framing = {},
): Promise<Message> {
  const { language } = audience;
  const { files, text } = await position(game, match, audience);
  const score = game.words.score(match.view, sceneOf(match, language, 'message'));
  const farewell = called.length > 0 && say(language, 'result-good-game', { who: mentions(called) });
  const standing = isWatchedSolo(game, match)
    ? lines(opening, score)
    : lines(opening ?? score, whoPlays(match, called, language), deadlineLine(match, language));
  const status = match.ending
    ? lines(opening, resultLines(match, language), score, farewell, ratingsLine(match, language))
    : lines(standing, offerLines(match, language), accessNote(audience));
  const rows = [...boardRows(game, match, language), ...offerRows(match, language)];
  return { content: lines(status, text), files, rows, pings: idsOf(called) };
}

/** Its player is looking at the board, so nobody is called and no turn is named. */
function isWatchedSolo({ rules }: Game, { players }: MatchView): boolean {
  return rules.open === true && players.length === 1;
}

function whoPlays(match: MatchView, called: readonly Player[], language: Language): string {
  if (match.paused) return say(language, 'game-paused');
  if (called.length > 0) return say(language, 'game-your-turn', { who: mentions(called) });
  const awaited = playersAt(match, match.waiting);
  return say(language, awaited.some(isPerson) ? 'game-to-play' : 'game-thinking', {
    who: namesAt(match, ...match.waiting),
  });
}

function boardRows(game: Game, match: MatchView, language: Language): Row[] {
  const { id, players, ending, paused } = match;
  if (ending && match.tournament) return reviewRows(game, match, language);
  if (ending) {
    const label = say(language, players.length > 1 ? 'button-rematch' : 'button-play-again');
    return [row(button(makeCustomId('rematch', id), label, 'main'), ...reviewButtons(game, match, language))];
  }
  if (paused) return [row(button(makeCustomId('resume', id), say(language, 'button-resume'), 'main'))];
  // While the computer thinks, there is nothing to tap.
  if (game.rules.open)
    return playersAt(match, match.waiting).some(isPerson)
      ? controlRows(game, match, sceneOf(match, language, 'message'))
      : [];
  return [row(button(makeCustomId('play', id), say(language, 'button-play'), 'main'))];
}

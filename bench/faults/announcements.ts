import { headline } from '../../src/discord/messages/board.js';
import { sceneOf } from '../../src/discord/messages/position.js';
import { GAMES } from '../../src/games/index.js';
import { say } from '../../src/i18n/text.js';
import { Games } from '../../src/manager/games.js';
import type { Match } from '../../src/manager/match/record.js';
import type { MatchEvent } from '../../src/manager/outbox/events.js';
import type { Game } from '../../src/sdk/contract.js';
import { LEFT, replay } from '../../src/sdk/replay.js';
import type { Evidence, Sighting } from './evidence.js';

const EARLIER = `${say('en', 'game-earlier')} `;
/** The first button of a Beans result, and of a tournament's standings. */
const OF_NO_MATCH = /^(program-log|standings):/;

/** What the channel must have been told: a line, and the spectator's picture unless the game had moved on. */
interface Due {
  readonly line: string;
  readonly alt: string;
  readonly where: string;
}

export interface Announcements {
  readonly due: number;
  readonly repeats: number;
  readonly late: number;
  readonly missing: string[];
  readonly unfounded: string[];
}

export function gameOf(match: Match): Game {
  return new Games(GAMES).of(match);
}

/** The first state, then the state after each move. */
export function statesOf(match: Match): unknown[] {
  return [...replay(gameOf(match).rules, { ...match, seats: match.players.length })];
}

/** Worked out from the seed and the moves alone, never from the outbox. */
function dueFor(match: Match): Due[] {
  const game = gameOf(match);
  const { rules } = game;
  const viewer = rules.open ? 0 : 'spectator';
  const states = statesOf(match);
  const tell = (kind: MatchEvent['kind'], played: number, by?: number): Due => {
    const state = states[played];
    const isOver = kind === 'ended' || rules.outcome(state) !== undefined;
    const view = (isOver ? rules.finalView?.(state, viewer) : undefined) ?? rules.view(state, viewer);
    const gone = match.moves.slice(0, played).filter(([, text]) => text === LEFT);
    const running = { ending: undefined, ranks: undefined, left: gone.map(([seat]) => [seat]) };
    const shown = { ...match, ...(isOver ? {} : running), view, waiting: [], paused: false };
    return {
      line: headline(game, { about: 'match', kind, by, match: shown }, 'en') ?? '',
      alt: game.words.altText(view, sceneOf(shown, 'en', 'plain')),
      where: `${match.game} ${match.id}, ${kind} at ${played}`,
    };
  };
  const { moves, ending, left } = match;
  const due = [tell('started', 0)];
  for (const [index, [seat, text]] of moves.entries()) {
    if (text === LEFT) {
      if (!rules.outcome(states[index + 1])) due.push(tell('resigned', index + 1, seat));
    } else if (rules.delivery(rules.parseMove(text), states[index + 1]) !== 'private')
      due.push(tell('moved', index + 1, seat));
  }
  if (ending?.reason === 'resigned') due.push(tell('ended', moves.length, left.at(-1)?.[0]));
  if (ending?.reason === 'agreed') due.push(tell('ended', moves.length));
  return due;
}

/** Pairs each stored event with a public message of its own, channel by channel. */
export function pairAnnouncements({ matches, sightings }: Evidence): Announcements {
  const total = { due: 0, repeats: 0, late: 0, missing: [] as string[], unfounded: [] as string[] };
  const told = sightings.filter(
    ({ isPublic, picture, content, controls }) =>
      isPublic && (picture || content.startsWith(EARLIER)) && !OF_NO_MATCH.test(controls[0] ?? ''),
  );
  const asBoard = ({ line, alt }: Due, { content, picture }: Sighting): boolean =>
    picture?.alt === alt && content.startsWith(line);
  const asLine = ({ line }: Due, { content }: Sighting): boolean => `${content}\n`.startsWith(`${EARLIER}${line}\n`);
  for (const channel of new Set([...matches, ...told].map(({ channelId }) => channelId))) {
    const due = matches.filter(({ channelId }) => channelId === channel).flatMap(({ match }) => dueFor(match));
    const spare = told.filter(({ channelId }) => channelId === channel);
    const lacks = (fits: typeof asLine) => (each: Due) => {
      const index = spare.findIndex((sighting) => fits(each, sighting));
      return index < 0 || !spare.splice(index, 1);
    };
    const boardless = due.filter(lacks(asBoard));
    const missing = boardless.filter(lacks(asLine));
    const unfounded = spare.filter(
      (sighting) => !due.some((each) => asBoard(each, sighting) || asLine(each, sighting)),
    );
    total.due += due.length;
    total.late += boardless.length - missing.length;
    total.repeats += spare.length - unfounded.length;
    total.missing.push(...missing.map(({ where, line }) => `${where}: ${line}`));
    total.unfounded.push(...unfounded.map(({ content }) => content));
  }
  return total;
}

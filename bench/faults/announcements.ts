import { headline } from '../../src/discord/messages/board.js';
import { sceneOf } from '../../src/discord/messages/position.js';
import { GAMES } from '../../src/games/index.js';
import { hostText } from '../../src/i18n/host.js';
import type { Match, MatchNews } from '../../src/manager/match/record.js';
import type { Game } from '../../src/sdk/contract.js';
import { replay } from '../../src/sdk/replay.js';
import type { Evidence, Sighting } from './evidence.js';

const EARLIER = `${hostText.en.earlier} `;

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

export function gameOf({ game }: Match): Game {
  const found = GAMES.find(({ id }) => id === game);
  if (!found) throw new Error(`No game is called ${game}`);
  return found;
}

/** Worked out from the seed and the moves alone, never from the outbox. */
function dueFor(match: Match): Due[] {
  const game = gameOf(match);
  const { rules } = game;
  const viewer = rules.open ? 0 : 'spectator';
  const tell = (
    event: MatchNews['event'],
    state: unknown,
    turn: number,
    ending?: Match['ending'],
    by?: number,
  ): Due => {
    const view = (ending && rules.finalView?.(state, viewer)) ?? rules.view(state, viewer);
    const snapshot = { ...match, view, ending, turn, waiting: [], paused: false };
    return {
      line: headline(game, { about: 'match', event, by, snapshot }, 'en') ?? '',
      alt: game.words.altText(view, sceneOf(snapshot, 'en', 'plain')),
      where: `${match.game} ${match.id}, ${event} at ${turn}`,
    };
  };
  const { moves, ending } = match;
  const states = [...replay(rules, match)];
  const due = [tell('started', states[0], 0)];
  for (const [index, [, text]] of moves.entries()) {
    const state = states[index + 1];
    if (rules.delivery(rules.parseMove(text), state) !== 'private')
      due.push(tell('moved', state, index + 1, rules.outcome(state) && ending));
  }
  if (ending?.reason === 'resigned')
    due.push(tell('ended', states.at(-1), moves.length, ending, ending.winner === 0 ? 1 : 0));
  return due;
}

/** Pairs each stored event with a public message of its own, channel by channel. */
export function pairAnnouncements({ matches, sightings }: Evidence): Announcements {
  const total = { due: 0, repeats: 0, late: 0, missing: [] as string[], unfounded: [] as string[] };
  const told = sightings.filter(
    ({ isPublic, picture, content, controls }) =>
      isPublic && (picture || content.startsWith(EARLIER)) && !controls[0]?.startsWith('program-log'),
  );
  const asBoard = ({ line, alt }: Due, { content, picture }: Sighting): boolean =>
    picture?.alt === alt && content.startsWith(line);
  const asLine = ({ line }: Due, { content }: Sighting): boolean => content === EARLIER + line;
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

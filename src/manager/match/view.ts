import type { Game, Seat, Viewer } from '../../sdk/contract.js';
import type { Sitting } from '../step.js';
import { deadlineOf } from './clocks.js';
import type { Match, MatchNews, Snapshot } from './record.js';

/** What one player may see, and the count that their controls must carry. */
export interface Hand {
  readonly snapshot: Snapshot;
  readonly seat: Seat;
  readonly played: number;
}

/** The spectators of an open game see what its player sees. */
export function asSeenBy({ open }: Game['rules'], viewer: Viewer): Viewer {
  return open ? 0 : viewer;
}

export function snapshotOf({ rules }: Game, match: Match, viewer: Viewer): Snapshot {
  const { id, game, pace, messageId, players, day, ending, state } = match;
  const seen = asSeenBy(rules, viewer);
  return {
    id,
    game,
    pace,
    messageId,
    players,
    day,
    ending,
    view: ending && rules.finalView ? rules.finalView(state, seen) : rules.view(state, seen),
    waiting: ending ? [] : [...rules.waitingOn(state)],
    paused: match.pausedAt !== undefined,
    deadline: deadlineOf(match),
    turn: match.moves.length,
  };
}

export function handOf(game: Game, match: Match, seat: Seat): Hand {
  return { snapshot: snapshotOf(game, match, seat), seat, played: movesBy(match, seat) };
}

export function movesBy({ moves }: Match, seat: Seat): number {
  return moves.filter(([mover]) => mover === seat).length;
}

/** Public news only ever carries the spectator's view. */
export function tellMatch(sitting: Sitting, match: Match, event: MatchNews['event'], by?: Seat, edit?: boolean): void {
  sitting.tell({ about: 'match', event, by, edit, snapshot: snapshotOf(sitting.game(match.game), match, 'spectator') });
}

import { type Game, publicViewer, type Seat, type Viewer } from '../../sdk/contract.js';
import { LEFT, replay, TAKEN_BACK } from '../../sdk/replay.js';
import type { Match } from '../match/record.js';

/** What led to a position. Views are made on demand, since a viewer shows one step of hundreds. */
export type Happening =
  | { readonly kind: 'start' | 'end' | 'unknown' }
  | { readonly kind: 'left' | 'taken-back'; readonly seat: Seat }
  | {
      readonly kind: 'move';
      readonly seat: Seat;
      /** What the channel was told. A private move has none. */
      readonly told?: { readonly view: () => unknown; readonly move: string | undefined } | undefined;
      /** For the viewer's own move, in a game with secrets. */
      readonly own?: { readonly before: () => unknown; readonly move: unknown } | undefined;
    };

/** It holds nothing that its viewer could not know at the time. */
export type MatchStep = Happening & { readonly view: () => unknown };

/** A stored match that its rules refuse has none. */
function statesOf({ rules }: Game, match: Match): unknown[] | undefined {
  try {
    return [...replay(rules, { ...match, seats: match.players.length })];
  } catch {
    return undefined;
  }
}

/** The start, each move that the viewer knew of, and the end if no move brought it. */
export function stepsOf(game: Game, match: Match, viewer: Viewer): MatchStep[] {
  const { rules } = game;
  const seenBy = (who: Viewer, state: unknown) => (): unknown =>
    rules.view(state, who === 'spectator' ? publicViewer(rules, state) : who);
  const states = statesOf(game, match);
  if (!states) return [{ kind: 'unknown', view: seenBy(viewer, match.state) }];

  const moves = match.moves.flatMap(([seat, logged], index): MatchStep[] => {
    const after = states[index + 1];
    const view = seenBy(viewer, after);
    if (logged === LEFT) return [{ kind: 'left', seat, view }];
    if (logged === TAKEN_BACK) return [{ kind: 'taken-back', seat, view }];
    const move = rules.parseMove(logged);
    const isSecret = rules.delivery(move, after) === 'private' && !rules.outcome(after);
    if (isSecret && seat !== viewer) return [];
    const told = isSecret ? undefined : { view: seenBy('spectator', after), move: rules.open ? logged : undefined };
    const hasMore = seat === viewer && (isSecret || !rules.open);
    const own = hasMore ? { before: seenBy(seat, states[index]), move } : undefined;
    return [{ kind: 'move', seat, view, told, own }];
  });
  const endedApart = match.ending !== undefined && match.ending.reason !== 'rules';
  const end: MatchStep[] = endedApart ? [{ kind: 'end', view: seenBy(viewer, match.state) }] : [];
  return [{ kind: 'start', view: seenBy(viewer, states[0]) }, ...moves, ...end];
}

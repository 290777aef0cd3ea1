import type { Result } from '../../result.js';
import { accept, refuse } from '../../result.js';
import { afterTakeback, TAKEN_BACK } from '../../sdk/replay.js';
import type { Refusal } from '../refusal.js';
import type { Seated, Step, StepContext } from '../step.js';
import { emitMatchEvent, playerStep } from '../step.js';
import { vote, wasDeclined } from './offers.js';
import { isBetweenPeople } from './seats.js';
import { logMove, startTurn } from './start.js';
import type { SeatView } from './view.js';
import { seatView } from './view.js';

/** Asks to take back one's last turn. With `revision`, only from that position. */
export function takeBack(userId: string, revision?: number): Step<SeatView> {
  return playerStep(userId, async (context, player) => {
    const { match, seat } = player;
    if (revision !== undefined && revision < (match.staleBefore[seat] ?? 0)) return refuse({ why: 'stale-menu' });
    // Asking for one's own is no consent to another's, which the view shows with its answers.
    const isAsked = match.votes.takeback.length > 0 && !match.votes.takeback.includes(seat);
    const voted = isAsked ? accept(undefined) : voteForTakeback(context, player);
    return voted.ok ? accept(seatView(context.games, match, seat)) : voted;
  });
}

export function voteForTakeback(context: StepContext, player: Seated): Result<undefined, Refusal> {
  const { match, seat } = player;
  const { rules } = context.games.of(match);
  if (match.tournament) return refuse({ why: 'not-in-tournament' });
  if (!rules.takeback) return refuse({ why: 'no-takeback', game: match.game });
  if (rules.takeback.onlyAgainstComputer && isBetweenPeople(match))
    return refuse({ why: 'no-takeback-between-people', game: match.game });
  if (match.pausedAt !== undefined) return refuse({ why: 'paused' });
  if (match.votes.takeback.includes(seat)) return refuse({ why: 'answer-awaited' });
  if (wasDeclined(player, 'takeback')) return refuse({ why: 'offer-declined' });
  const [asker = seat] = match.votes.takeback;
  const earlier = afterTakeback(rules, { ...match, seats: match.players.length }, asker);
  if (!earlier) return refuse({ why: 'nothing-to-take-back' });
  if (!vote(context, player, 'takeback')) return accept(undefined);

  logMove(match, asker, TAKEN_BACK, earlier.state, context.now);
  match.staleBefore.fill(match.revision);
  match.turns = match.turns.map((count, each) => count - earlier.undone.filter((mover) => mover === each).length);
  match.lastTurn = undefined;
  match.clocks = [];
  startTurn(context, match);
  emitMatchEvent(context, match, { kind: 'taken-back', by: asker, watching: seat });
  return accept(undefined);
}

import type { Input } from '../../jobs/types.js';
import type { Result } from '../../result.js';
import { accept, refuse } from '../../result.js';
import type { Refusal } from '../refusal.js';
import type { Seated, Step, StepContext } from '../step.js';
import { emitMatchEvent, playerStep } from '../step.js';
import { questionFor } from './computer.js';
import { vote, wasDeclined } from './offers.js';
import { isBetweenPeople } from './seats.js';
import type { SeatView } from './view.js';
import { seatView } from './view.js';

/** What to ask the computer for a hint, and the position that it is about. */
export interface HintRequest {
  readonly own: SeatView;
  readonly question: Input<'think'>;
}

/** Between people, it first asks for their consent, or gives the asker's, and then has no request to give. */
export function askForHint(userId: string): Step<HintRequest | undefined> {
  return playerStep(userId, async (context, player) => {
    const { match, seat } = player;
    const { computer, rules } = context.games.of(match);
    const level = computer?.levels.at(-1);
    if (match.tournament) return refuse({ why: 'not-in-tournament' });
    if (level === undefined) return refuse({ why: 'no-hint', game: match.game });
    if (match.pausedAt !== undefined) return refuse({ why: 'paused' });
    const isAwaited = rules.waitingOn(match.state).includes(seat);
    if (!isAwaited && match.votes.hint.length === 0) return refuse({ why: 'hint-out-of-turn' });
    if (!match.hints && isBetweenPeople(match)) return voteForHints(context, player);
    // It may have begun between people, and be rated for those who have left.
    match.hints = true;
    const question = questionFor(rules, match, seat, level, `hint/${match.revision}`);
    return accept({ own: seatView(context.games, match, seat), question });
  });
}

export function voteForHints(context: StepContext, player: Seated): Result<undefined, Refusal> {
  const { match, seat } = player;
  if (match.votes.hint.includes(seat)) return refuse({ why: 'answer-awaited' });
  if (wasDeclined(player, 'hint')) return refuse({ why: 'offer-declined' });
  const [asker = seat] = match.votes.hint;
  if (vote(context, player, 'hint')) {
    match.hints = true;
    match.votes.hint = [];
    emitMatchEvent(context, match, { kind: 'hints-allowed', by: asker });
  }
  return accept(undefined);
}

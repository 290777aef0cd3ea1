import { accept, type Result, refuse } from '../../result.js';
import type { Refusal } from '../refusal.js';
import { emitMatchEvent, playerStep, type Seated, type Step, type StepContext } from '../step.js';
import { DAY } from '../time.js';
import { restartClocks, timeLeft } from './clocks.js';
import { finish, ranksByStaying } from './finish.js';
import type { Match, Offer } from './record.js';
import { OFFERS } from './record.js';
import { isBetweenPeople, remainingPeople } from './seats.js';
import { type SeatView, seatView } from './view.js';

export function openOffers({ votes }: Pick<Match, 'votes'>): Offer[] {
  return OFFERS.filter((offer) => votes[offer].length > 0);
}

/** Whoever was turned down may agree to another's offer, but cannot ask again until the next move. */
export function wasDeclined({ match: { votes }, seat }: Seated, offer: Offer): boolean {
  return votes[offer].length === 0 && (votes.declined ?? []).some((each) => each.offer === offer && each.seat === seat);
}

/** Gives whether every person who remains has now agreed. If not, the others are asked. */
export function vote(context: StepContext, { match, seat }: Seated, offer: Offer): boolean {
  match.votes[offer].push(seat);
  if (remainingPeople(match).every((each) => match.votes[offer].includes(each))) return true;
  emitMatchEvent(context, match, { kind: `${offer}-offered`, by: seat });
  return false;
}

/** Offers a draw, or agrees to one. */
export function draw(userId: string): Step<undefined> {
  return playerStep(userId, voteForDraw);
}

export async function voteForDraw(context: StepContext, { match, seat }: Seated): Promise<Result<undefined, Refusal>> {
  if (!isBetweenPeople(match)) return refuse({ why: 'no-opponent' });
  if (match.votes.draw.includes(seat)) return refuse({ why: 'already-offered' });
  if (wasDeclined({ match, seat }, 'draw')) return refuse({ why: 'offer-declined' });
  if (vote(context, { match, seat }, 'draw')) {
    await finish(context, match, 'agreed', ranksByStaying(match));
    emitMatchEvent(context, match, { kind: 'ended', by: seat });
  }
  return accept(undefined);
}

/** Pauses the match, or asks to where that takes the others' consent. */
export function pause(context: StepContext, { match, seat }: Seated): Result<undefined, Refusal> {
  if (match.tournament) return refuse({ why: 'not-in-tournament' });
  if (match.votes.pause.includes(seat)) return refuse({ why: 'already-asked' });
  if (wasDeclined({ match, seat }, 'pause')) return refuse({ why: 'offer-declined' });
  const [firstToAsk = seat] = match.votes.pause;
  // A resume gives at least a day, so even with no clock a pause in the last day would put off a claim.
  const isLastDay = match.clocks.some((clock) => clock.seat === firstToAsk && timeLeft(clock, context.now) <= DAY);
  const needsConsent = match.pace !== 'none' || isLastDay;
  if (!needsConsent || vote(context, { match, seat }, 'pause')) {
    match.pausedAt = context.now;
    match.votes.pause = [];
    emitMatchEvent(context, match, { kind: 'paused', by: firstToAsk });
  }
  return accept(undefined);
}

export function resume(userId: string): Step<SeatView> {
  return playerStep(userId, async (context, { match, seat }) => {
    if (match.pausedAt === undefined) return refuse({ why: 'not-paused' });
    restartClocks(match, match.pausedAt, context.now);
    match.pausedAt = undefined;
    emitMatchEvent(context, match, { kind: 'resumed', by: seat });
    return accept(seatView(context.games, match, seat));
  });
}

import { accept, type Result, refuse } from '../../result.js';
import { isDuel } from '../members/players.js';
import type { Refusal } from '../refusal.js';
import { isLapsed, type OfferMark, playerStep, type Seated, type Sitting, type Step } from '../step.js';
import { DAY } from '../time.js';
import { lateSeats, restartClocks } from './clocks.js';
import { type Hand, handOf, tellMatch } from './view.js';

/** Pauses the match, or asks to where that takes the opponent's consent. */
export function pause(sitting: Sitting, { match, seat }: Seated): Result<undefined, Refusal> {
  if (match.pauseOffer === seat) return refuse({ why: 'already-asked' });
  // A resume gives at least a day, so even with no clock a pause in the last day would put off a claim.
  const needsConsent = match.pace !== 'none' || lateSeats(match, sitting.now + DAY).includes(seat);
  if (isDuel(match) && needsConsent && match.pauseOffer === undefined) {
    match.pauseOffer = seat;
    tellMatch(sitting, match, 'pause-offered', seat);
  } else {
    match.pausedAt = sitting.now;
    tellMatch(sitting, match, 'paused', match.pauseOffer ?? seat);
    match.pauseOffer = undefined;
  }
  return accept(undefined);
}

export function agreeToPause(userId: string, answering: OfferMark): Step<undefined> {
  return playerStep(userId, async (sitting, player) => {
    const { match, seat } = player;
    if (isLapsed(answering, match) || match.pauseOffer === undefined) return refuse({ why: 'stale-offer' });
    return match.pauseOffer === seat ? refuse({ why: 'own-offer' }) : pause(sitting, player);
  });
}

export function resume(userId: string): Step<Hand> {
  return playerStep(userId, async (sitting, { match, seat }) => {
    if (match.pausedAt === undefined) return refuse({ why: 'not-paused' });
    restartClocks(match, match.pausedAt, sitting.now);
    match.pausedAt = undefined;
    tellMatch(sitting, match, 'resumed', seat);
    return accept(handOf(sitting.game(match.game), match, seat));
  });
}

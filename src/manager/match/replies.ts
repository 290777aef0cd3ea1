import { accept, refuse } from '../../result.js';
import type { Seated, Step, StepContext } from '../step.js';
import { emitMatchEvent, playerStep } from '../step.js';
import { voteForHints } from './hints.js';
import { pause, voteForDraw } from './offers.js';
import type { Offer } from './record.js';
import { voteForTakeback } from './takeback.js';
import type { SeatView } from './view.js';
import { seatView } from './view.js';

/** The offer that a button answers. */
export interface OfferMark {
  readonly offer: Offer;
  readonly revision: number;
}

export type Reply = 'agree' | 'decline';

const AGREE = { draw: voteForDraw, pause, takeback: voteForTakeback, hint: voteForHints };

export function replyToOffer(userId: string, { offer, revision }: OfferMark, reply: Reply): Step<SeatView> {
  return playerStep(userId, async (context, player) => {
    const { match, seat } = player;
    if (revision !== match.revision || match.votes[offer].length === 0) return refuse({ why: 'stale-offer' });
    if (match.votes[offer].includes(seat)) return refuse({ why: 'own-offer' });
    const result = reply === 'agree' ? await AGREE[offer](context, player) : accept(decline(context, player, offer));
    return result.ok ? accept(seatView(context.games, match, seat)) : result;
  });
}

/** One refusal ends the offer, since it takes everyone. */
function decline(context: StepContext, { match, seat: by }: Seated, offer: Offer): void {
  const { votes } = match;
  const seats = votes[offer];
  votes.declined = [...(votes.declined ?? []), ...seats.map((seat) => ({ offer, seat }))];
  votes[offer] = [];
  emitMatchEvent(context, match, { kind: `${offer}-declined`, by, seats });
}

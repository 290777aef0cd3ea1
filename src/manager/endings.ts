import type { Seat } from '../games/game.js';
import { accept, refuse } from '../result.js';
import { dropChallenge } from './challenges.js';
import { ARCHIVE, type Ending, type Match } from './records.js';
import { playerStep, type Sitting, type Step, seated } from './sitting.js';
import { tellMatch } from './snapshot.js';

/** Moves the match from the table to the archive, in the same commit as whatever ended it. */
export async function finish(sitting: Sitting, match: Match, result: Omit<Ending, 'at'>, by?: Seat): Promise<void> {
  const { table, transaction, place, now } = sitting;
  match.ending = { ...result, at: now };
  match.paused = false;
  table.match = undefined;
  table.lastMatchId = match.id;
  transaction.put(ARCHIVE, [place.guildId, match.id], match);
  tellMatch(sitting, match, result.reason === 'rules' ? 'moved' : 'ended', by);
}

/** Before the match has started, this withdraws or declines the challenge. */
export function resign(userId: string): Step<undefined> {
  return async (sitting) => {
    const { challenge } = sitting.table;
    if (challenge) {
      return dropChallenge(
        challenge.id,
        userId,
        userId === challenge.challenger.id ? 'withdrawn' : 'declined',
      )(sitting);
    }
    const player = seated(sitting.table, userId);
    if (!player.ok) return player;
    const { match, seat } = player.value;
    await finish(sitting, match, { winner: 1 - seat, reason: 'resigned' }, seat);
    return accept(undefined);
  };
}

/** The offer that a button answers. */
export interface OfferMark {
  readonly matchId: string;
  readonly turn: number;
}

/** Offers a draw, or agrees to the opponent's offer. */
export function draw(userId: string, answering?: OfferMark): Step<undefined> {
  return playerStep(userId, async (sitting, { match, seat }) => {
    if (answering && (answering.matchId !== match.id || answering.turn !== match.moves.length)) {
      return refuse({ why: 'stale-offer' });
    }
    if (match.drawOffer === seat) return refuse({ why: answering ? 'own-offer' : 'already-offered' });
    if (match.drawOffer === undefined) {
      match.drawOffer = seat;
      tellMatch(sitting, match, 'draw-offered', seat);
    } else {
      await finish(sitting, match, { winner: 'draw', reason: 'agreed' }, seat);
    }
    return accept(undefined);
  });
}

import { accept, refuse } from '../../result.js';
import type { Seat } from '../../sdk/contract.js';
import { dropChallenge, endChallenge } from '../lobby/challenges.js';
import { isDuel } from '../members/players.js';
import { rankDaily } from '../results/daily.js';
import { countResult } from '../results/ratings.js';
import { isLapsed, type OfferMark, playerStep, type Sitting, type Step, seatOf, vacancy } from '../step.js';
import { deadlineOf, lateSeats } from './clocks.js';
import { ARCHIVE, type Ending, type Match } from './record.js';
import { tellMatch } from './view.js';

const MOVES_TO_BE_RATED = 2;

type Verdict = Pick<Ending, 'winner' | 'reason'>;

/** Rates the match and moves it to the archive, in the same commit as whatever ended it. */
export async function finish(
  sitting: Sitting,
  match: Match,
  verdict: Verdict,
  by?: Seat,
  edit?: boolean,
): Promise<void> {
  const { table, transaction, place, now } = sitting;
  const unrated = whyUnrated(match, verdict);
  const standings = match.players.map((player, seat) => ({ player, rank: seat === verdict.winner ? 1 : 2 }));
  const ratings = unrated ? undefined : await countResult(transaction, [place.guildId, match.game], standings);
  match.ending = { ...verdict, at: now, ratings, unrated };
  match.pausedAt = undefined;
  match.thinkAt = undefined;
  match.clocks = [];
  rankDaily(sitting, match);
  table.match = undefined;
  table.lastMatchId = match.id;
  transaction.put(ARCHIVE, [place.guildId, match.id], match);
  tellMatch(sitting, match, verdict.reason === 'rules' ? 'moved' : 'ended', by, edit);
}

function whyUnrated(match: Match, { winner }: Verdict): Ending['unrated'] {
  if (!isDuel(match)) return match.players.length === 1 ? 'solo' : 'computer';
  if (winner === 'nobody') return 'closed';
  if (match.imported) return 'imported';
  return match.turns.some((turns) => turns < MOVES_TO_BE_RATED) ? 'short' : undefined;
}

/** Before the match has started, this withdraws or declines the challenge. */
export function resign(userId: string): Step<undefined> {
  const giveUp = playerStep(userId, async (sitting, { match, seat }) => {
    await finish(sitting, match, { winner: match.players.length > 1 ? 1 - seat : 'nobody', reason: 'resigned' }, seat);
    return accept(undefined);
  });
  return (sitting) => {
    const { challenge } = sitting.table;
    if (!challenge) return giveUp(sitting);
    return dropChallenge(challenge.id, userId, userId === challenge.challenger.id ? 'withdrawn' : 'declined')(sitting);
  };
}

/** Offers a draw, or agrees to the opponent's offer. */
export function draw(userId: string, answering?: OfferMark): Step<undefined> {
  return playerStep(userId, async (sitting, { match, seat }) => {
    if (!isDuel(match)) return refuse({ why: 'no-opponent' });
    if (answering && isLapsed(answering, match)) return refuse({ why: 'stale-offer' });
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

export function claim(userId: string): Step<undefined> {
  return playerStep(userId, async (sitting, { match, seat }) => {
    if (!isDuel(match)) return refuse({ why: 'no-opponent' });
    if (match.pausedAt !== undefined) return refuse({ why: 'paused' });
    const late = lateSeats(match, sitting.now);
    if (late.includes(seat)) return refuse({ why: late.length > 1 ? 'both-late' : 'own-turn' });
    if (late.length === 0) {
      const at = deadlineOf({ ...match, clocks: match.clocks.filter((clock) => clock.seat !== seat) });
      return refuse(at === undefined ? { why: 'own-turn' } : { why: 'not-late', at });
    }
    await finish(sitting, match, { winner: seat, reason: 'claimed' }, seat);
    return accept(undefined);
  });
}

/** Ends the game with no result: a moderator may at any time, and a player when both are late. */
export function close(userId: string, moderator: boolean): Step<undefined> {
  return async (sitting) => {
    const { match, challenge } = sitting.table;
    if (challenge && moderator) return accept(endChallenge(sitting, challenge, 'closed'));
    if (!match) return refuse(vacancy(sitting.table));
    const seat = seatOf(match, userId);
    const bothLate = lateSeats(match, sitting.now).length > 1;
    if (!moderator && !(bothLate && seat !== undefined)) return refuse({ why: 'cannot-close' });
    await finish(sitting, match, { winner: 'nobody', reason: 'closed' }, seat);
    return accept(undefined);
  };
}

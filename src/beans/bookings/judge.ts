import { isPerson } from '../../manager/members/players.js';
import { countInProfiles } from '../../manager/results/profile-counts.js';
import { countResult } from '../../manager/results/ratings.js';
import type { Transaction } from '../../store/transaction.js';
import { type ContestResult, placeOf } from '../engine/contract.js';
import { beans } from '../engine/index.js';
import { putLogs } from './logs.js';
import { noteRating } from './news.js';
import type { Booking, Judgement } from './records.js';

export interface Run {
  readonly guildId: string;
  readonly booking: Booking;
  readonly result: ContestResult;
}

/** Writes the authors' logs and the ratings. */
export async function judge(transaction: Transaction, run: Run, now: number): Promise<Judgement> {
  const { guildId, booking, result } = run;
  putLogs(transaction, { guildId, matchId: booking.id, entrants: booking.entrants, result }, now);
  const peoples = result.peoples.map(({ name, score, inert }) => ({ name, score, inert }));
  const unrated = whyUnrated(booking);
  if (unrated) return { peoples, unrated };
  const standings = booking.entrants.map((player, index) => ({
    player,
    rank: placeOf(peoples[index]?.score ?? 0, peoples),
  }));
  const counted = await countResult(transaction, [guildId, beans.id], standings, now);
  if (counted.ratings) await countInProfiles(transaction, [guildId, beans.id], standings, counted.ratings);
  const told: number[] = [];
  for (const [index, { id: userId }] of booking.entrants.entries()) {
    const rating = counted.ratings?.[index];
    if (userId === booking.requester.id || !rating || rating.after === rating.before) continue;
    const author = { guildId, userId, seesResult: booking.onlookers?.includes(userId) ?? false };
    if (await noteRating(transaction, author, rating, now)) told.push(index);
  }
  return { peoples, ...counted, told };
}

/** Only what is known before the match, so that a program cannot void one that it is losing, as by stalling. */
function whyUnrated({ entrants, requester, seedChosen }: Booking): Judgement['unrated'] {
  if (!entrants.every(isPerson)) return 'house';
  if (seedChosen) return 'seed';
  return entrants.some(({ id }) => id === requester.id) ? undefined : 'staged';
}

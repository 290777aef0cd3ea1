import { createHash } from 'node:crypto';
import { isPerson } from '../../manager/members/players.js';
import { countResult } from '../../manager/results/ratings.js';
import { DAY, dayOf } from '../../manager/time.js';
import type { Transaction } from '../../store/transaction.js';
import { type ContestResult, placeOf } from '../engine/contract.js';
import { beans } from '../engine/index.js';
import { type Booking, type Judgement, PROGRAM_LOGS, RATED_SETS } from './records.js';

export const LOG_DAYS = 7;

export interface Run {
  readonly guildId: string;
  readonly booking: Booking;
  /** By entrant. */
  readonly sources: readonly string[];
  readonly result: ContestResult;
}

/** Writes the authors' logs and the ratings. */
export async function judge(transaction: Transaction, run: Run, now: number): Promise<Judgement> {
  const { guildId, booking, result } = run;
  for (const [index, entrant] of booking.entrants.entries()) {
    const log = { userId: entrant.id, lines: [...(result.peoples[index]?.log ?? [])], expiresAt: now + LOG_DAYS * DAY };
    if (isPerson(entrant)) transaction.put(PROGRAM_LOGS, [guildId, booking.id, entrant.id], log);
  }
  const peoples = result.peoples.map(({ name, score, inert }) => ({ name, score, inert }));
  const set = [guildId, dayOf(now), fingerprint(run)];
  const unrated = whyUnrated(run) ?? ((await transaction.get(RATED_SETS, set)) === undefined ? undefined : 'repeat');
  if (unrated) return { peoples, unrated };
  transaction.put(RATED_SETS, set, now + DAY);
  const standings = booking.entrants.map((player, index) => ({
    player,
    rank: placeOf(peoples[index]?.score ?? 0, peoples),
  }));
  return { peoples, ratings: await countResult(transaction, [guildId, beans.id], standings) };
}

function whyUnrated({ booking, result }: Run): Judgement['unrated'] {
  if (result.stopped) return 'stopped';
  if (!booking.entrants.every(isPerson)) return 'house';
  return booking.seedChosen ? 'seed' : undefined;
}

/** The same whoever asks, and in whatever order they name the others. */
function fingerprint({ booking, sources }: Run): string {
  const programs = booking.entrants.map(({ id }, index) => [id, sources[index]]).sort();
  return createHash('sha256').update(JSON.stringify(programs)).digest('hex');
}

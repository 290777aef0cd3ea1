import { accept, type Result, refuse } from '../../result.js';
import type { Id } from '../../store/record.js';
import { ifReadable } from '../../store/transaction.js';
import type { Manager } from '../manager.js';
import { allowsTimeAway, noteAbsence } from '../match/away.js';
import { lateSeats } from '../match/clocks.js';
import { MATCHES, playing } from '../match/record.js';
import { isBetweenPeople, seatOf } from '../match/seats.js';
import { isUnfinished, TOURNAMENTS } from '../tournament/record.js';
import { ABSENCES, type Absence, book, cutShort, noAbsence } from './absence.js';

export interface AwayChange {
  readonly wasAway: boolean;
  /** The matches that can still be claimed, because the member was already late. */
  readonly late: number;
}

/**
 * Makes a member away for `days` from now, or back with 0. The refusal holds what they could have booked from.
 * Their matches on every server change in the same commit, so that no crash can leave a clock running.
 */
export function setAway({ store, now }: Manager, userId: string, days: number): Promise<Result<AwayChange, Absence>> {
  return store.transact(async (transaction) => {
    const at = now();
    const before = (await transaction.get(ABSENCES, [userId])) ?? noAbsence(userId);
    const wasAway = before.until > at;
    if (days === 0 && !wasAway) return accept({ wasAway, late: 0 });
    const back = cutShort(before, at);
    const absence = days === 0 ? back : book(back, days, at);
    if (!absence) return refuse(back);
    transaction.put(ABSENCES, [userId], absence);

    const ids: Id[] = [];
    for await (const id of store.indexed(playing(userId))) ids.push(id);
    let late = 0;
    for (const id of ids) {
      const match = await ifReadable(transaction.get(MATCHES, id), undefined);
      const seat = match && seatOf(match, userId);
      if (!match || seat === undefined || !allowsTimeAway(match)) continue;
      if (isBetweenPeople(match) && lateSeats(match, at).includes(seat)) late++;
      noteAbsence(match, seat, absence.until, at);
      transaction.put(MATCHES, id, match);
    }
    return accept({ wasAway, late });
  });
}

/** On any server, whether it has started or not. A contest has no clock, and so does not count. */
export async function isInTournament({ store }: Manager, userId: string): Promise<boolean> {
  for await (const { id } of store.linkedTo(userId, [TOURNAMENTS.name])) {
    const tournament = await ifReadable(store.get(TOURNAMENTS, id), undefined);
    const entrant = tournament?.entrants.find(({ player }) => player.id === userId);
    if (tournament && !tournament.contest && isUnfinished(tournament) && entrant && !entrant.withdrawn) return true;
  }
  return false;
}

import type { Services } from '../../discord/delivery/bot-api.js';
import { plainNames } from '../../discord/messages/names.js';
import { isPerson, type Player } from '../../manager/members/players.js';
import { DAY } from '../../manager/time.js';
import type { Transaction } from '../../store/transaction.js';
import type { ContestResult } from '../engine/contract.js';
import { PROGRAM_LOGS, RECORDINGS } from './records.js';

export const LOG_DAYS = 7;

export interface LoggedMatch {
  readonly guildId: string;
  readonly matchId: string;
  /** In the order of the result's peoples. */
  readonly entrants: readonly Player[];
  readonly result: ContestResult;
}

/** One record for each author, with all that is theirs. */
export function putLogs(
  transaction: Transaction,
  { guildId, matchId, entrants, result }: LoggedMatch,
  now: number,
): void {
  const names = plainNames(entrants);
  for (const [seat, entrant] of entrants.entries()) {
    const people = result.peoples[seat];
    if (!people || !isPerson(entrant)) continue;
    const { entries, account, radio } = people;
    const name = `${names[seat]} (${people.name})`;
    transaction.put(PROGRAM_LOGS, [guildId, matchId, entrant.id], {
      userId: entrant.id,
      lines: [...people.log],
      // A worker of the first release gives neither entries nor an account.
      ...(account && { details: { seat, name, seed: result.seed, entries: [...entries], account, radio } }),
      expiresAt: now + LOG_DAYS * DAY,
    });
  }
}

/** In a commit of its own: a store with no room for the recording should still take the result. */
export async function keepRecording(
  { manager, log }: Pick<Services, 'manager' | 'log'>,
  { guildId, matchId, entrants, result: { recording } }: LoggedMatch,
): Promise<void> {
  if (!recording) return;
  const names = entrants.map((entrant) => (isPerson(entrant) ? null : entrant.name));
  await manager.store
    .update(RECORDINGS, [guildId, matchId], () => ({
      packed: recording,
      names,
      expiresAt: manager.now() + LOG_DAYS * DAY,
    }))
    .catch((err: unknown) => log.warn({ err }, 'A match’s recording was not kept'));
}

import type { Store } from '../../store/store.js';
import { ifReadable, type Transaction } from '../../store/transaction.js';
import type { TournamentEvent } from '../outbox/events.js';
import type { Tournament } from './record.js';
import { TOURNAMENTS, UNFINISHED_TOURNAMENTS } from './record.js';

export async function findTournament(
  store: Pick<Store, 'get'>,
  guildId: string,
  id: string | undefined,
): Promise<Tournament | undefined> {
  return id === undefined ? undefined : store.get(TOURNAMENTS, [guildId, id]);
}

/** A server's tournaments that are taking entries or under way. */
export async function unfinishedTournaments(store: Store, guildId: string): Promise<Tournament[]> {
  const found = [];
  for await (const id of store.indexed(UNFINISHED_TOURNAMENTS, [guildId]))
    found.push(await ifReadable(store.get(TOURNAMENTS, id), undefined));
  return found.filter((tournament) => tournament !== undefined);
}

/** Notes the message that an event has posted, if it is the one to keep current. */
export async function noteTournamentMessage(
  transaction: Transaction,
  guildId: string,
  { id, kind }: TournamentEvent,
  messageId: string,
): Promise<void> {
  const tournament = await findTournament(transaction, guildId, id);
  if (!tournament || kind === 'replaced' || kind === 'no-threads' || tournament.messageId === messageId) return;
  const isOvertaken =
    (kind === 'opened' && tournament.stage !== 'open') || (kind === 'started' && tournament.stage !== 'running');
  if (!isOvertaken) transaction.put(TOURNAMENTS, [guildId, id], { ...tournament, messageId });
}

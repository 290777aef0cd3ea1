import { CHANNELS } from '../../src/manager/channel/record.js';
import { DEFAULT_SERVER, SERVERS } from '../../src/manager/channel/settings.js';
import type { ChannelState } from '../../src/manager/channel/state.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { newId } from '../../src/manager/step.js';
import { Transaction } from '../../src/store/transaction.js';
import type { Rig } from './rig.js';

let made = 0n;

/** An id that the stand-in has given to nothing. */
export function unusedId(): string {
  return String(10n ** 18n + made++);
}

/** Copies running matches to new channels and players of a server, with their links and deadlines, in one commit. */
export async function copyMatches(rig: Rig, guildId: string, models: readonly ChannelState[]): Promise<void> {
  await rig.manager.store.update(SERVERS, [guildId], (old) => old ?? DEFAULT_SERVER);
  const transaction = new Transaction(async () => undefined);
  for (const { channel, match } of models) {
    if (!match) throw new Error('There is no match to copy');
    const id = newId();
    const place = { guildId, channelId: unusedId() };
    const players = match.players.map((player) => ({ ...player, id: unusedId() }));
    transaction.put(MATCHES, [guildId, id], { ...match, id, place, players });
    transaction.put(CHANNELS, [guildId, place.channelId], { ...channel, matchId: id });
  }
  if (!(await rig.backend.commit(await transaction.changes()))) throw new Error('The store could not be filled');
}

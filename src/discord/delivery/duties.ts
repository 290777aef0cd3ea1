import type { Place } from '../../manager/channel/record.js';
import { deleteServer } from '../../manager/channel/removal.js';
import { SERVERS } from '../../manager/channel/settings.js';
import { expireLobby } from '../../manager/lobby/challenges.js';
import { LOBBIES } from '../../manager/lobby/record.js';
import type { Manager, Saved } from '../../manager/manager.js';
import { doWhatIsDue } from '../../manager/match/due.js';
import { MATCHES } from '../../manager/match/record.js';
import { OUTBOXES, takeDue } from '../../manager/outbox/outbox.js';
import type { Duty } from '../../manager/scheduler/scheduler.js';
import type { Step } from '../../manager/step.js';
import type { Collection, Id } from '../../store/record.js';
import type { Announcer } from './announcer.js';
import type { Computers } from './computers.js';

/** What the scheduler does with each of the host's records when its time comes. */
export function hostDuties(manager: Manager, announcer: Announcer, computers: Computers): Duty[] {
  const { store, now } = manager;
  const take = async <Value>(
    kind: Collection<{ place: Place }>,
    id: Id,
    step: Step<Value>,
  ): Promise<Saved<Value> | undefined> => {
    const due = await store.get(kind, id);
    const result = due && (await manager.act(due.place, step));
    // Unless it was deleted meanwhile, it would stay due for ever: the scheduler must report it and pass it over.
    if (result?.ok === false && (await store.get(kind, id))) throw new Error('Its channel has no record');
    if (!result?.ok) return undefined;
    await announcer.announce(result.value);
    return result.value;
  };
  // The computer is not awaited: its match's reminders should not wait on its thinking.
  return [
    {
      collection: OUTBOXES,
      async attend([guildId = '', channelId = ''], lostBy) {
        const place = { guildId, channelId };
        const entries = await manager.transactIn(place, (transaction) => takeDue(transaction, place, lostBy, now()));
        if (entries.length === 0) return;
        const state = await announcer.stateOf(place);
        await announcer.announce({ ...state, entries });
        void computers.playIfDue(state);
      },
    },
    {
      collection: MATCHES,
      async attend(id, lostBy) {
        const saved = await take(MATCHES, id, doWhatIsDue(lostBy));
        if (saved?.value) void computers.playIfDue(saved);
      },
    },
    {
      collection: LOBBIES,
      attend: async (id) => void (await take(LOBBIES, id, expireLobby)),
    },
    { collection: SERVERS, attend: ([guildId = ''], _, stop) => deleteServer(store, guildId, now(), stop) },
  ];
}

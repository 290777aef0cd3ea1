import type { Place } from '../../manager/channel/record.js';
import { deleteServer } from '../../manager/channel/removal.js';
import { SERVERS } from '../../manager/channel/settings.js';
import { doWhatIsDueFor } from '../../manager/lobby/due.js';
import { LOBBIES } from '../../manager/lobby/record.js';
import type { Saved } from '../../manager/manager.js';
import { doWhatIsDue } from '../../manager/match/due.js';
import { MATCHES } from '../../manager/match/record.js';
import { OUTBOXES, takeDue } from '../../manager/outbox/outbox.js';
import type { Duty } from '../../manager/scheduler/scheduler.js';
import type { Step } from '../../manager/step.js';
import type { Collection, Id } from '../../store/record.js';
import type { Announcer } from './announcer.js';
import type { Services } from './bot-api.js';
import type { Computers } from './computers.js';
import { openThreadFor } from './threads.js';

/** What the scheduler does with each of the host's records when its time comes. */
export function hostDuties(services: Services, announcer: Announcer, computers: Computers): Duty[] {
  const { manager } = services;
  const { store, now } = manager;
  const take = async <Value>(
    kind: Collection<{ place: Place }>,
    id: Id,
    step: Step<Value>,
  ): Promise<Saved<Value> | undefined> => {
    const due = await store.get(kind, id);
    const result = due && (await manager.act(due.place, step));
    // Unless it was deleted meanwhile, it would stay due for ever: the scheduler must report it and pass it over.
    if (result?.ok === false && (await store.get(kind, id))) throw new Error('Its channel does not know of it');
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
      async attend(id, lostBy) {
        const saved = await take(LOBBIES, id, doWhatIsDueFor(id[1] ?? '', lostBy));
        if (saved?.value) await openThreadFor({ ...services, announcer, computers }, saved.value);
        else if (saved) void computers.playIfDue(saved);
      },
    },
    { collection: SERVERS, attend: ([guildId = ''], _, stop) => deleteServer(store, guildId, now(), stop) },
  ];
}

import { MATCHES } from '../../src/manager/match/record.js';
import type { BloxChannel } from './blox-channel.js';
import type { Rig } from './rig.js';

const PATIENCE_MS = 120_000;

/** Brings reminders forward in channels where nothing else happens, and notes when each reaches Discord. */
export class Reminders {
  readonly #dueAt = new Map<string, number>();
  readonly #postedAt = new Map<string, number>();

  constructor(private readonly rig: Rig) {
    rig.discord.on('change', (change) => {
      if (change.type !== 'message' || this.#postedAt.has(change.message.channelId)) return;
      this.#postedAt.set(change.message.channelId, Date.now());
    });
  }

  async set({ place }: BloxChannel, remindAt: number): Promise<void> {
    const { manager } = this.rig;
    const { match } = await manager.read(place);
    if (!match) throw new Error('No game was dealt');
    const clocks = match.clocks.map((clock) => ({ ...clock, remindAt }));
    await manager.store.update(MATCHES, [place.guildId, match.id], () => ({ ...match, clocks }));
    this.#dueAt.set(place.channelId, remindAt);
  }

  /** Waits for the reminders that were due by `time`, and gives how late each was, in milliseconds. */
  async lateness(channels: readonly BloxChannel[], time: number): Promise<number[]> {
    const due = [...this.#dueAt].filter(
      ([id, at]) => at <= time && channels.some(({ place }) => place.channelId === id),
    );
    await this.rig.discord.until(() => due.every(([id]) => this.#postedAt.has(id)), PATIENCE_MS);
    return due.map(([id, at]) => (this.#postedAt.get(id) ?? Number.NaN) - at);
  }
}

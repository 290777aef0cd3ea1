import { ANNOUNCE_LEASE_MS } from '../manager/manager.js';
import { UnreadableRecord } from '../store/errors.js';
import { parseKey } from '../store/record.js';
import type { Host } from './request.js';

const INTERVAL_MS = 1000;
const BATCH = 100;

/** Attends to the records whose stored time has come. A timer would die with the process; these do not. */
export class Sweeper {
  /** Reported once, then passed over, so that they cannot crowd out the others. */
  readonly #unreadable = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(private readonly host: Host) {}

  start(): void {
    // Whoever held a lease before this start has most likely crashed.
    this.#loop(ANNOUNCE_LEASE_MS);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#running;
  }

  #loop(lookAhead: number): void {
    this.#running = this.#sweep(this.host.manager.now() + lookAhead)
      .catch((err: unknown) => this.host.log.error({ err }, 'The sweep failed'))
      .then(() => {
        if (!this.#stopped) this.#timer = setTimeout(() => this.#loop(0), INTERVAL_MS);
      });
  }

  async #sweep(time: number): Promise<void> {
    const { manager, announcer, log } = this.host;
    for (const key of await manager.store.due(time, BATCH + this.#unreadable.size)) {
      if (this.#stopped || this.#unreadable.has(key)) continue;
      const [guildId = '', channelId = ''] = parseKey(key).id;
      await announcer.catchUp({ guildId, channelId }, time).catch((err: unknown) => {
        if (err instanceof UnreadableRecord) this.#unreadable.add(key);
        log.error({ err, key }, 'A record could not be attended to');
      });
    }
  }
}

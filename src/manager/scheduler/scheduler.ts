import { LRUCache } from 'lru-cache';
import type { Host } from '../../discord/interactions/request.js';
import { StoreError } from '../../store/errors.js';
import { type Id, parseKey } from '../../store/record.js';
import { deleteServer } from '../channel/removal.js';
import { SERVERS } from '../channel/settings.js';
import { TABLES } from '../match/record.js';
import { wake } from '../match/wake.js';
import { ANNOUNCE_LEASE_MS } from '../outbox/outbox.js';
import { HOUR } from '../time.js';

const INTERVAL_MS = 1000;
const BATCH = 100;
/** Few, since a reminder is marked as sent before it goes, and a crash loses those in hand. */
const AT_ONCE = 4;

/** By kind of record. Leases that end by `lostBy` count as lost. */
type Attendants = Readonly<Record<string, (id: Id, lostBy: number) => Promise<void>>>;

/** Attends to the records whose stored time has come. A timer would die with the process; these do not. */
export class Sweeper {
  /** Reported, then passed over for a while, so that they cannot crowd out the others. */
  readonly #broken = new LRUCache<string, true>({ max: 1000, ttl: HOUR });
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> = Promise.resolve();
  #stopped = false;

  readonly #attendants: Attendants;

  constructor(
    private readonly host: Host,
    others: Attendants,
  ) {
    this.#attendants = {
      [TABLES.name]: (id, time) => this.#wakeTable(id, time),
      [SERVERS.name]: ([guildId = '']) => deleteServer(host.manager.store, guildId, host.manager.now()),
      ...others,
    };
  }

  start(): void {
    // With a store to itself, a process knows that whoever held a lease before its start is dead.
    this.#loop(this.host.manager.store.shared ? 0 : ANNOUNCE_LEASE_MS);
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearTimeout(this.#timer);
    await this.#running;
  }

  /** Resolves when all that is due has been attended to. */
  sweep(lookAhead = 0): Promise<void> {
    this.#running = this.#running
      .then(() => this.#drain(this.host.manager.now() + lookAhead))
      .catch((err: unknown) => this.host.log.error({ err }, 'The sweep failed'));
    return this.#running;
  }

  #loop(lookAhead: number): void {
    void this.sweep(lookAhead).then(() => {
      if (!this.#stopped) this.#timer = setTimeout(() => this.#loop(0), INTERVAL_MS);
    });
  }

  async #drain(time: number): Promise<void> {
    // Those that are still due after their turn wait for the next sweep.
    const lingering = new Set<string>();
    let batch: string[] = [];
    while (!this.#stopped) {
      const due = await this.host.manager.store.due(time, BATCH + lingering.size + this.#broken.size);
      for (const key of due.filter((each) => batch.includes(each))) lingering.add(key);
      batch = due.filter((key) => !lingering.has(key) && !this.#broken.has(key));
      if (batch.length === 0) return;
      const queue = batch.values();
      const work = async (): Promise<void> => {
        for (const key of queue) if (!this.#stopped) await this.#attend(key, time);
      };
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    }
  }

  async #attend(key: string, time: number): Promise<void> {
    const { manager, log } = this.host;
    const { name, id } = parseKey(key);
    const attendant = this.#attendants[name];
    const collection = manager.store.collectionNamed(name);
    try {
      if (collection?.expires) await manager.store.delete(collection, id);
      else if (attendant) await attendant(id, time);
      else this.#broken.set(key, true);
    } catch (err) {
      if (!(err instanceof StoreError)) this.#broken.set(key, true);
      log.error({ err, key }, 'A record could not be attended to');
    }
  }

  async #wakeTable([guildId = '', channelId = '']: Id, time: number): Promise<void> {
    const woken = await this.host.manager.act({ guildId, channelId }, wake(time));
    if (!woken.ok) return;
    await this.host.announcer.announce(woken.value);
    // Not awaited: reminders should not queue behind its thinking.
    if (woken.value.value) void this.host.computers.playIfDue(woken.value);
  }
}

import { LRUCache } from 'lru-cache';
import PQueue from 'p-queue';
import type { Log } from '../../log.js';
import { holdBriefly, KeyedQueues } from '../../queues.js';
import { StoreError } from '../../store/errors.js';
import { type Collection, type Id, makeKey, parseKey } from '../../store/record.js';
import type { Manager } from '../manager.js';
import { HOUR } from '../time.js';
import { LEASE_MS, type Lease, retryLater, takeLease } from './lease.js';

const INTERVAL_MS = 500;
/** Enough to see past one large server's backlog, and so to serve the other servers in turn. */
const MAX_DUE = 30_000;
const AT_ONCE = 16;
const AT_ONCE_IN_SERVER = 4;
const HOLD_MS = 500;

type Work = (id: Id, lostBy: number, stop: AbortSignal) => Promise<void>;

/** What to do with a record of one kind when its time has come. Leases that end by `lostBy` count as lost. */
export type Duty =
  | { readonly collection: Collection<unknown>; readonly long?: false; readonly attend: Work }
  /** Work that outlasts a lease. The scheduler takes the lease, renews it, and sets the next try if the work throws. */
  | { readonly collection: Collection<Lease & { id: string }>; readonly long: true; readonly attend: Work };

/** Acts on the records whose stored time has come. A timer would die with the process; these do not. */
export class Scheduler {
  readonly #underWay = new Map<string, { readonly duty: Duty; readonly done: Promise<void> }>();
  /** Reported, then passed over for a while. */
  readonly #broken = new LRUCache<string, true>({ max: 1000, ttl: HOUR });
  readonly #servers = new KeyedQueues(AT_ONCE_IN_SERVER);
  readonly #queue = new PQueue({ concurrency: AT_ONCE });
  readonly #stopping = new AbortController();
  readonly #duties: ReadonlyMap<string, Duty>;
  #timer: NodeJS.Timeout | undefined;
  #polling: Promise<void> = Promise.resolve();

  constructor(
    private readonly manager: Manager,
    private readonly log: Log,
    duties: readonly Duty[],
    /** Resolves when Discord can take more, so that a backlog waits here, in turn, and not ahead of players. */
    private readonly room: () => Promise<void>,
  ) {
    const expiries = manager.store.collections
      .filter(({ expires }) => expires)
      .map((collection): Duty => ({ collection, attend: (id) => manager.store.delete(collection, id) }));
    this.#duties = new Map([...expiries, ...duties].map((duty) => [duty.collection.name, duty]));
  }

  start(): void {
    // With a store to itself, a process knows that whoever held a lease before its start is dead.
    this.#loop(this.manager.store.shared ? 0 : LEASE_MS);
  }

  /** What has not begun, and long work, stay due for the next start. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    clearTimeout(this.#timer);
    await this.#polling;
    await Promise.all([...this.#underWay.values()].map(({ done }) => done));
  }

  /** Resolves when all that is due has been attended to, long work aside. */
  async catchUp(): Promise<void> {
    const shortWork = (): Promise<unknown> =>
      Promise.all([...this.#underWay.values()].map(({ duty, done }) => duty.long || done));
    await this.#polling;
    await shortWork();
    await this.#poll(0);
    await shortWork();
  }

  countUnderWay(collection: Collection<unknown>): number {
    return [...this.#underWay.values()].filter(({ duty }) => duty.collection === collection).length;
  }

  /** Starts on a record in its server's turn, unless that is under way, and does not wait for it. */
  begin(duty: Duty, id: Id, lostBy: number): void {
    const key = makeKey(duty.collection, id);
    if (this.#underWay.has(key) || this.#broken.has(key)) return;
    const start = (): ReturnType<typeof holdBriefly> =>
      this.room().then(() => holdBriefly(this.#attend(duty, id, lostBy), HOLD_MS));
    const done = this.#servers
      .run(id[0] ?? '', () => this.#queue.add(start))
      .then((started) => started.done)
      .catch((err: unknown) => {
        if (!(err instanceof StoreError)) this.#broken.set(key, true);
        this.log.error({ err, key }, 'A record could not be attended to');
      })
      .finally(() => this.#underWay.delete(key));
    this.#underWay.set(key, { duty, done });
  }

  /** Resolves when what was begun on a record is over, however it went. */
  async attended(duty: Duty, id: Id): Promise<void> {
    await this.#underWay.get(makeKey(duty.collection, id))?.done;
  }

  #loop(lookAhead: number): void {
    this.#polling = this.#poll(lookAhead).then(() => {
      if (!this.#stopping.signal.aborted) this.#timer = setTimeout(() => this.#loop(0), INTERVAL_MS);
    });
  }

  async #poll(lookAhead: number): Promise<void> {
    const time = this.manager.now() + lookAhead;
    try {
      for (const key of await this.manager.store.due(time, MAX_DUE)) {
        const { name, id } = parseKey(key);
        const duty = this.#duties.get(name);
        if (duty) this.begin(duty, id, time);
      }
    } catch (err) {
      this.log.error({ err }, 'The scheduler could not ask what is due');
    }
  }

  async #attend(duty: Duty, id: Id, lostBy: number): Promise<void> {
    const { signal: stopping } = this.#stopping;
    if (stopping.aborted) return;
    if (!duty.long) return duty.attend(id, lostBy, stopping);

    const { store, now } = this.manager;
    // Its key can pass to a new record while the work goes on.
    let recordId: string | undefined;
    const change = (edit: (held: Lease) => unknown): Promise<boolean> =>
      store.transact(async (transaction) => {
        const held = await transaction.get(duty.collection, id);
        recordId ??= held?.id;
        if (!held || held.id !== recordId || edit(held) === false) return false;
        transaction.put(duty.collection, id, held);
        return true;
      });
    if (!(await change((held) => takeLease(held, lostBy, now())))) return;
    const deleted = new AbortController();
    const renew = (): Promise<unknown> =>
      change((held) => takeLease(held, Number.POSITIVE_INFINITY, now())).then(
        (found) => found || deleted.abort(),
        (err: unknown) => this.log.warn({ err }, 'A lease was not renewed'),
      );
    const renewing = setInterval(renew, LEASE_MS / 3);
    const stop = AbortSignal.any([stopping, deleted.signal]);
    try {
      await duty.attend(id, lostBy, stop).finally(() => clearInterval(renewing));
    } catch (err) {
      if (stop.aborted) return;
      this.log.error({ err, kind: duty.collection.name }, 'Long work failed');
      await change((held) => retryLater(held, now()));
    }
  }
}

import type { Services } from '../../discord/delivery/announcer.js';
import type { ContestQueue, Request } from '../../discord/interactions/request.js';
import { drawableName } from '../../drawing/names.js';
import { MAX_WAITING_CONTESTS } from '../../jobs/index.js';
import type { Jobs } from '../../jobs/types.js';
import { preferencesOf } from '../../manager/channel/settings.js';
import { isPerson } from '../../manager/members/players.js';
import { backOff } from '../../manager/outbox/outbox.js';
import { newId } from '../../manager/step.js';
import type { Id } from '../../store/record.js';
import type { Transaction } from '../../store/transaction.js';
import { TURNS } from '../engine/constants.js';
import type { ContestResult } from '../engine/contract.js';
import { shipped } from '../engine/programs.js';
import { Broadcast } from './broadcast.js';
import { progressMessage, resultMessage } from './messages.js';
import { BOOKINGS, type Booking, PROGRAMS, type Verdict } from './records.js';
import { judge } from './verdict.js';

export const LEASE_MS = 30_000;
const PROGRESS_EVERY_MS = 3000;
const MAX_FAILURES = 3;

/** Takes each booked match from the store to its posted result. It holds a lease meanwhile, so a dead process's matches go on. */
export class ContestRunner implements ContestQueue {
  readonly #runs = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();

  constructor(
    private readonly services: Services,
    private readonly jobs: Jobs,
  ) {}

  get full(): boolean {
    return this.#runs.size >= MAX_WAITING_CONTESTS;
  }

  async take(id: Id, lostBy: number, request?: Request): Promise<void> {
    const { manager, log } = this.services;
    const booking = await manager.store.transact(async (transaction) => {
      const found = await transaction.get(BOOKINGS, id);
      if (!found || found.dueAt > lostBy || this.#runs.has(found.id) || this.full) return undefined;
      const taken = { ...found, runner: newId(), dueAt: manager.now() + LEASE_MS };
      transaction.put(BOOKINGS, id, taken);
      return taken;
    });
    if (!booking) return;
    const run = this.#run(id, booking, new Broadcast(this.services, booking, request))
      .catch((err: unknown) => log.error({ err }, 'A match was left for later'))
      .finally(() => this.#runs.delete(booking.id));
    this.#runs.set(booking.id, run);
  }

  /** Matches under way stay booked, for the next start. */
  async stop(): Promise<void> {
    this.#stopping.abort();
    while (this.#runs.size > 0) await Promise.all(this.#runs.values());
  }

  async #run(id: Id, booking: Booking, broadcast: Broadcast): Promise<void> {
    const { manager, log } = this.services;
    const lost = new AbortController();
    const signal = AbortSignal.any([lost.signal, this.#stopping.signal]);
    const renew = async (): Promise<void> => {
      if (!(await this.#change(id, booking, (held) => ({ ...held, dueAt: manager.now() + LEASE_MS })))) lost.abort();
    };
    const heartbeat = setInterval(
      () => renew().catch((err: unknown) => log.warn({ err }, 'A match’s lease was not renewed')),
      LEASE_MS / 3,
    );
    try {
      const status = await this.#play(id, booking, broadcast, signal);
      await this.#change(id, booking, () => undefined);
      await broadcast.progress(progressMessage(booking, status));
    } catch (err) {
      if (this.#stopping.signal.aborted) return;
      const stored = await manager.store.get(BOOKINGS, id);
      // One of its people has had their data deleted.
      if (stored?.id !== booking.id) return await broadcast.progress(progressMessage(booking, 'cancelled'));
      if (stored.runner !== booking.runner) return;
      log.error({ err }, 'A match failed');
      const { failures, verdict } = stored;
      // A match that has been judged owes its result, however long Discord is away.
      const givesUp = !verdict && failures + 1 >= MAX_FAILURES;
      const later = { runner: '', failures: failures + 1, dueAt: manager.now() + backOff(failures) };
      await this.#change(id, booking, (held) => (givesUp ? undefined : { ...held, ...later }));
      await broadcast.progress(progressMessage(booking, givesUp ? 'failed' : 'waiting'));
    } finally {
      clearInterval(heartbeat);
    }
  }

  async #play(id: Id, booking: Booking, broadcast: Broadcast, signal: AbortSignal): Promise<'finished' | 'cancelled'> {
    const { store, now } = this.services.manager;
    // The standings are stored, so they need not wait on a match that keeps failing to run again.
    if (booking.verdict && booking.failures >= MAX_FAILURES) return this.#post(booking, booking.verdict, {}, broadcast);
    const [guildId = ''] = id;
    const programs = await Promise.all(
      booking.entrants.map(async (entrant) =>
        isPerson(entrant) ? (await store.get(PROGRAMS, [guildId, entrant.id]))?.source : shipped('house'),
      ),
    );
    const sources = programs.filter((source) => source !== undefined);
    if (sources.length < programs.length) return 'cancelled';
    const result = await this.#simulate(booking, sources, broadcast, signal);

    const { verdict } =
      (await this.#change(id, booking, async (held, transaction) => ({
        ...held,
        verdict: held.verdict ?? (await judge(transaction, { guildId, booking, sources, result }, now())),
      }))) ?? {};
    if (!verdict) throw new Error('The booking is no longer this run’s');
    // After a crash, a program may have changed between the run that was rated and this one.
    const sameMatch = verdict.peoples.every(({ score }, index) => score === result.peoples[index]?.score);
    return this.#post(booking, verdict, sameMatch ? result : {}, broadcast);
  }

  async #post(
    booking: Booking,
    verdict: Verdict,
    pictures: Pick<ContestResult, 'film' | 'chart'>,
    broadcast: Broadcast,
  ): Promise<'finished'> {
    const silence = (await preferencesOf(this.services.manager.store, booking.requester.id)).pings ? {} : { pings: [] };
    await broadcast.result(
      { ...resultMessage(booking, verdict, pictures), ...silence },
      { ...resultMessage(booking, verdict, {}), ...silence },
    );
    return 'finished';
  }

  #simulate(
    booking: Booking,
    sources: readonly string[],
    broadcast: Broadcast,
    signal: AbortSignal,
  ): Promise<ContestResult> {
    const { seed, size, language, maxBytes } = booking;
    const entrants = booking.entrants.map(({ name, username }, index) => ({
      label: drawableName(name, username),
      source: sources[index] ?? '',
    }));
    let shownAt = Number.NEGATIVE_INFINITY;
    const onProgress = (share: number): void => {
      if (performance.now() - shownAt < PROGRESS_EVERY_MS) return;
      // No other edit is queued until this one is done, however slow Discord is.
      shownAt = Number.POSITIVE_INFINITY;
      void broadcast.progress(progressMessage(booking, share)).then(() => {
        shownAt = performance.now();
      });
    };
    return this.jobs.run(
      'contest',
      { seed, size, turns: TURNS, entrants, pictures: { language, maxBytes } },
      { member: booking.requester.id, signal, onProgress },
    );
  }

  /** Rewrites or deletes the booking, if this run still holds it, and gives what is then stored. */
  #change(
    id: Id,
    { runner }: Booking,
    change: (held: Booking, transaction: Transaction) => Booking | undefined | Promise<Booking>,
  ): Promise<Booking | undefined> {
    return this.services.manager.store.transact(async (transaction) => {
      const held = await transaction.get(BOOKINGS, id);
      if (held?.runner !== runner) return undefined;
      const next = await change(held, transaction);
      if (next) transaction.put(BOOKINGS, id, next);
      else transaction.delete(BOOKINGS, id);
      return next;
    });
  }
}

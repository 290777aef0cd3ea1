import type { Announcer } from '../../discord/delivery/announcer.js';
import type { Services } from '../../discord/delivery/bot-api.js';
import type { ContestMessage } from '../../discord/delivery/delivery.js';
import type { Responder } from '../../discord/delivery/responder.js';
import { pictureNames } from '../../discord/messages/names.js';
import { JobsBusy } from '../../jobs/types.js';
import { isPerson } from '../../manager/members/players.js';
import { addToOutbox, type OutboxEntry } from '../../manager/outbox/outbox.js';
import { LEASE_MS } from '../../manager/scheduler/lease.js';
import type { Duty } from '../../manager/scheduler/scheduler.js';
import { HOUR, MINUTE } from '../../manager/time.js';
import type { Id } from '../../store/record.js';
import { ifReadable, type Transaction } from '../../store/transaction.js';
import { TURNS } from '../engine/constants.js';
import type { ContestResult } from '../engine/contract.js';
import { shipped } from '../engine/programs.js';
import { judge, type Run } from './judge.js';
import { keepRecording } from './logs.js';
import { resultMessage } from './messages.js';
import { ProgressMessage } from './progress.js';
import { BOOKINGS, type Booking, FILMS, judged, PROGRAMS } from './records.js';

const MAX_FAILURES = 3;
/** An interaction's token lasts 15. */
const INTERACTION_LIFE = 14 * MINUTE;
const FILM_KEPT = 3 * HOUR;

type Host = Services & { readonly announcer: Announcer };

/** Takes a booked match to its posted result. With `reply`, its messages go through that interaction while it lasts. */
export function bookingDuty(host: Host, reply?: Responder): Duty {
  const { store, now } = host.manager;
  const replyEndsAt = now() + INTERACTION_LIFE;
  const liveReply = (): Responder | undefined => (now() < replyEndsAt ? reply : undefined);

  async function attend(id: Id, _lostBy: number, stop: AbortSignal): Promise<void> {
    const booking = await store.get(BOOKINGS, id);
    if (!booking) return;
    const [guildId = ''] = id;
    const progress = new ProgressMessage(host, guildId, booking, liveReply);
    const giveUp = async (status: 'cancelled' | 'failed'): Promise<void> => {
      await progress.show(status);
      await store.transact((transaction) => endBooking(transaction, id, booking));
    };
    try {
      const run = booking.judgement ? undefined : await simulate(host, guildId, booking, progress, stop);
      if (run === 'cancelled') return await giveUp(run);
      if (run) {
        await keepFilm(host, run);
        await keepRecording(host, { guildId, matchId: booking.id, entrants: booking.entrants, result: run.result });
      }
      await progress.show('finished');
      const entries = await saveResult(host, id, booking, run);
      const place = { guildId, channelId: booking.channelId };
      const caller = liveReply();
      const state = { ...(await host.announcer.stateOf(place)), entries };
      // With no entry, an erasure took the booking while its film, which shows names, was being kept.
      if (entries.length === 0 || (await host.announcer.announce(state, caller && { reply: caller })))
        await store.delete(FILMS, [guildId, booking.id]);
    } catch (error) {
      // Its lease ends, and it is tried again.
      if (error instanceof JobsBusy) return;
      if (stop.aborted) {
        // Either the bot is stopping, or one of its people has had their data deleted.
        if ((await store.get(BOOKINGS, id))?.id !== booking.id) await progress.show('cancelled');
      } else await (booking.failures + 1 < MAX_FAILURES ? progress.show('waiting') : giveUp('failed'));
      throw error;
    }
  }
  return { collection: BOOKINGS, long: true, attend };
}

async function simulate(
  { manager: { store }, jobs }: Host,
  guildId: string,
  booking: Booking,
  progress: ProgressMessage,
  signal: AbortSignal,
): Promise<Run | 'cancelled'> {
  const { seed, size, language, maxBytes, requester } = booking;
  const labels = pictureNames(booking.entrants);
  const sourceOf = async (userId: string): Promise<string | undefined> =>
    (await store.get(PROGRAMS, [guildId, userId]))?.source ??
    (await store.get(BOOKINGS, [guildId, requester.id]))?.withdrawn?.[userId];
  const entrants = [];
  for (const [index, player] of booking.entrants.entries()) {
    const source = isPerson(player) ? await sourceOf(player.id) : shipped('house');
    if (source === undefined) return 'cancelled';
    entrants.push({ label: labels[index], source });
  }
  const result = await jobs.run(
    'contest',
    { seed, size, turns: TURNS, entrants, recorded: true, pictures: { language, maxBytes } },
    { member: requester.id, signal, onProgress: (share) => progress.showShare(share) },
  );
  if ((await store.get(BOOKINGS, [guildId, requester.id]))?.id !== booking.id) return 'cancelled';
  return { guildId, booking, result };
}

/** In a commit of its own: a store with no room for the film should still take the result. */
async function keepFilm({ manager, log }: Host, { guildId, booking, result }: Run): Promise<void> {
  const encode = (data: ContestResult['film']): string | undefined => data && Buffer.from(data).toString('base64');
  const kept = { entrants: booking.entrants, film: encode(result.film), chart: encode(result.chart) };
  await manager.store
    .update(FILMS, [guildId, booking.id], () => ({ ...kept, expiresAt: manager.now() + FILM_KEPT }))
    .catch((err: unknown) => log.warn({ err }, 'A match’s film was not kept'));
}

/** Gives false if it had ended already. Its key may by now be that of the member's next booking. */
async function endBooking(transaction: Transaction, id: Id, booking: Booking): Promise<boolean> {
  const stillBooked = (await transaction.get(BOOKINGS, id))?.id === booking.id;
  if (stillBooked) transaction.delete(BOOKINGS, id);
  return stillBooked;
}

/** One commit ends the booking, rates the match and queues its result, so a match that ran twice still counts once. */
function saveResult({ manager }: Host, id: Id, booking: Booking, run: Run | undefined): Promise<OutboxEntry[]> {
  const place = { guildId: id[0] ?? '', channelId: booking.channelId };
  return manager.transactIn(place, async (transaction) => {
    if (!(await endBooking(transaction, id, booking))) return [];
    const judgement = run ? await judge(transaction, run, manager.now()) : booking.judgement;
    const event = {
      about: 'contest',
      kind: 'judged',
      language: booking.language,
      result: judged.parse({ ...booking, judgement }),
    } as const;
    return addToOutbox(transaction, place, [event], { at: manager.now(), dueAt: manager.now() + LEASE_MS });
  });
}

export function contestMessage({ manager: { store } }: Services): ContestMessage {
  return async (event, guildId, files) => {
    const result = judged.parse(event.result);
    const kept = files ? await ifReadable(store.get(FILMS, [guildId, result.id]), undefined) : undefined;
    const decode = (text: string | undefined): Buffer | undefined => (text ? Buffer.from(text, 'base64') : undefined);
    return resultMessage(result, { film: decode(kept?.film), chart: decode(kept?.chart) });
  };
}

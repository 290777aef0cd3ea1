import { availableParallelism } from 'node:os';
import PQueue from 'p-queue';
import type { Announcer } from '../../discord/delivery/announcer.js';
import type { Services } from '../../discord/delivery/bot-api.js';
import type { Duty } from '../../manager/scheduler/scheduler.js';
import type { Step } from '../../manager/step.js';
import { DAY } from '../../manager/time.js';
import { withdraw } from '../../manager/tournament/entries.js';
import { TOURNAMENTS, type Tournament } from '../../manager/tournament/record.js';
import { StoreError } from '../../store/errors.js';
import type { Id } from '../../store/record.js';
import { ifReadable } from '../../store/transaction.js';
import { Matches } from './matches.js';
import { CONTEST_ENTRIES, CONTEST_FILMS, CONTEST_LOGS, CONTEST_RUNS, KEPT_DAYS } from './records.js';
import { finish, pairingToFilm, saveResult } from './results.js';

/** How many matches are handed to the job queue at a time: enough to keep several workers busy. */
const AT_ONCE = Math.max(32, 2 * availableParallelism());
/** How soon a withdrawal or a cancellation stops the matches that it concerns. */
const WATCH_MS = 2000;

type Host = Pick<Services, 'manager' | 'jobs' | 'log'> & { readonly announcer: Pick<Announcer, 'announce'> };

/** Takes a contest from its start to its end, and deletes what it kept when that time comes. It can be cut anywhere. */
export function contestDuty(host: Host): Duty {
  const { store } = host.manager;
  async function attend(id: Id, _lostBy: number, stop: AbortSignal): Promise<void> {
    let tournament = await store.get(TOURNAMENTS, id);
    while (tournament?.stage === 'running') {
      stop.throwIfAborted();
      await advance(host, tournament, stop);
      tournament = await store.get(TOURNAMENTS, id);
    }
    await keepOrDelete(host, id, tournament?.endedAt);
  }
  return { collection: CONTEST_RUNS, long: true, attend };
}

async function take({ manager, announcer }: Host, { place }: Tournament, step: Step<unknown>): Promise<void> {
  const result = await manager.act(place, step);
  if (!result.ok) throw new Error(`A contest's step was refused: ${result.refusal.why}`);
  await announcer.announce(result.value);
}

async function advance(host: Host, tournament: Tournament, stop: AbortSignal): Promise<void> {
  const { id, place, entrants, pairings } = tournament;
  const sources: string[] = [];
  for (const { player, withdrawn } of entrants) {
    const key = [place.guildId, id, player.id];
    const entry = withdrawn ? undefined : await ifReadable(host.manager.store.get(CONTEST_ENTRIES, key), undefined);
    // It is damaged, or an erasure has taken it and not yet reached the contest.
    if (!entry && !withdrawn) return take(host, tournament, withdraw(id, player.id));
    sources.push(entry?.source ?? '');
  }
  const matches = new Matches(host, tournament, sources);
  if (pairings.some(({ result }) => !result)) return playAll(host, tournament, matches, stop);

  const filmed = pairingToFilm(tournament);
  const pairing = filmed === undefined ? undefined : pairings[filmed];
  const gif = pairing && (await matches.film(pairing, stop));
  await take(host, tournament, finish(id, filmed, gif)).catch((err: unknown) => {
    // A store with no room for the film should still take the ending.
    if (!gif || !(err instanceof StoreError)) throw err;
    host.log.warn({ err }, 'A contest’s film was not kept');
    return take(host, tournament, finish(id, filmed, undefined));
  });
}

/** Each result is saved as it comes, so a kill loses only the matches under way. */
async function playAll(host: Host, tournament: Tournament, matches: Matches, stop: AbortSignal): Promise<void> {
  const { id, place } = tournament;
  const open = new Map(
    [...tournament.pairings.entries()]
      .filter(([, { result }]) => !result)
      .map(([index, pairing]) => [index, { pairing, stopper: new AbortController() }]),
  );
  const stopAll = (): void => {
    for (const { stopper } of open.values()) stopper.abort();
  };
  const stopUnwanted = async (): Promise<void> => {
    const latest = await host.manager.store.get(TOURNAMENTS, [place.guildId, id]);
    for (const [index, { stopper }] of open)
      if (latest?.stage !== 'running' || latest.pairings[index]?.result) stopper.abort();
  };
  const watch = setInterval(
    () => stopUnwanted().catch((err: unknown) => host.log.debug({ err }, 'A contest was not read')),
    WATCH_MS,
  );
  stop.addEventListener('abort', stopAll);
  if (stop.aborted) stopAll();

  const errors: unknown[] = [];
  const tasks = [...open].map(([index, { pairing, stopper }]) => async (): Promise<void> => {
    try {
      stopper.signal.throwIfAborted();
      await take(host, tournament, saveResult(id, index, await matches.play(pairing, stopper.signal)));
    } catch (err) {
      if (stopper.signal.aborted) return;
      errors.push(err);
      stopAll();
    } finally {
      open.delete(index);
    }
  });
  await new PQueue({ concurrency: AT_ONCE }).addAll(tasks);
  clearInterval(watch);
  stop.removeEventListener('abort', stopAll);
  if (errors.length > 0) throw errors[0];
}

async function keepOrDelete({ manager: { store, now } }: Host, id: Id, endedAt = 0): Promise<void> {
  const dueAt = endedAt + KEPT_DAYS * DAY;
  if (now() < dueAt)
    return store.transact(async (transaction) => {
      const run = await transaction.get(CONTEST_RUNS, id);
      if (run) transaction.put(CONTEST_RUNS, id, { ...run, dueAt });
    });
  for await (const entry of store.list(CONTEST_ENTRIES, id)) await store.delete(CONTEST_ENTRIES, entry.id);
  for await (const log of store.list(CONTEST_LOGS, id)) await store.delete(CONTEST_LOGS, log.id);
  await ifReadable(store.delete(CONTEST_FILMS, id), undefined);
  await store.delete(CONTEST_RUNS, id);
}

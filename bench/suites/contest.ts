import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { PROGRAMS } from '../../src/beans/bookings/records.js';
import { beansContest } from '../../src/beans/contest/game.js';
import { Matches } from '../../src/beans/contest/matches.js';
import { pairingToFilm } from '../../src/beans/contest/results.js';
import { contestDuty } from '../../src/beans/contest/run.js';
import { shipped } from '../../src/beans/engine/programs.js';
import { COLLECTIONS } from '../../src/collections.js';
import { Pool } from '../../src/jobs/pool.js';
import { createLog } from '../../src/log.js';
import { Manager } from '../../src/manager/manager.js';
import { create, join, start } from '../../src/manager/tournament/entries.js';
import { TOURNAMENTS } from '../../src/manager/tournament/record.js';
import { unwrap } from '../../src/result.js';
import { openSqlite } from '../../src/store/backends/sqlite.js';
import { Store } from '../../src/store/store.js';
import type { Row, Run } from '../suite.js';

const ENTRIES = 20;
const CORES = 2;
const PLACE = { guildId: '1', channelId: '2' };
/** The quick run plays only the first matches. The long one plays all, and times one in five of them one after another. */
const SIZES = {
  quick: { turns: 60, count: 24, every: 1 },
  full: { turns: 200, count: ENTRIES * (ENTRIES - 1), every: 5 },
};

/** One in four is the house program. */
const SOURCES = Array.from({ length: ENTRIES }, (_, index) => shipped(index % 4 === 0 ? 'house' : 'starter'));

async function secondsOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return (performance.now() - started) / 1000;
}

/** Gives the id of a contest that has just started. */
async function started(manager: Manager, secret: string, turns: number): Promise<string[]> {
  const plan = { game: beansContest.id, options: { size: 'small', turns }, contest: { secret, maxBytes: 10_000_000 } };
  const cause = { requestId: 'create', access: 'full', askerLanguage: 'en', threads: 'permission' } as const;
  const step = create({ ...plan, format: 'contest', pace: 'none', delay: undefined });
  const { id } = unwrap(await manager.act(PLACE, step, cause)).value;
  for (const [index, source] of SOURCES.entries()) {
    const player = { id: String(100 + index), name: `Entry ${index}`, username: `entry${index}` };
    await manager.store.update(PROGRAMS, [PLACE.guildId, player.id], () => ({ player, source, submittedAt: 0 }));
    unwrap(await manager.act(PLACE, join(id, player)));
  }
  unwrap(await manager.act(PLACE, start(id)));
  return [PLACE.guildId, id];
}

export default async function* contest({ full, seed }: Run): AsyncIterable<Row> {
  const { turns, count, every } = full ? SIZES.full : SIZES.quick;
  const folder = mkdtempSync(joinPath(tmpdir(), 'tourelle-bench-'));
  const store = new Store(await openSqlite(joinPath(folder, 'store.sqlite')), COLLECTIONS);
  const manager = new Manager(store, [], Date.now, [beansContest]);
  const log = createLog('warn');
  const jobs = new Pool({ processes: CORES, maxWaiting: 1000, background: true });
  const { signal } = new AbortController();
  try {
    const id = await started(manager, seed, turns);
    await store.transact(async (transaction) => {
      const contest = await transaction.get(TOURNAMENTS, id);
      for (const pairing of contest?.pairings.slice(count) ?? [])
        pairing.result = pairing.first < (pairing.second ?? 0) ? 'first' : 'second';
      if (contest) transaction.put(TOURNAMENTS, id, contest);
    });
    const duty = contestDuty({ manager, jobs, log, announcer: { announce: async () => true } });
    const together = await secondsOf(() => duty.attend(id, 0, signal));
    const ended = await store.get(TOURNAMENTS, id);
    const played = ended?.pairings.slice(0, count) ?? [];
    if (ended?.stage !== 'over' || played.some(({ scores, forfeit }) => !scores || forfeit))
      throw new Error('The contest did not play every match');

    // The pool's processes are warm by now, which can only shorten this side.
    const matches = new Matches({ jobs, log }, ended, SOURCES);
    const sample = played.filter((_, index) => index % every === 0);
    const sampled = await secondsOf(async () => {
      for (const pairing of sample) {
        const scores = (await matches.play(pairing, signal))?.peoples.map(({ score }) => score);
        if (String(scores) !== String(pairing.scores)) throw new Error('A match gave another result when played again');
      }
    });
    const final = ended.pairings[pairingToFilm(ended) ?? -1];
    const filming = await secondsOf(async () => final && matches.film(final, signal));
    const alone = (sampled * count) / sample.length + filming;
    yield {
      measure: `A contest of ${ENTRIES} on ${CORES} cores, beside its matches one after another`,
      value: together / alone,
      unit: '×',
      atMost: 0.6,
      detail:
        `${together.toFixed(1)} s for ${count} of its ${ended.pairings.length} matches, each saved in SQLite, against ${alone.toFixed(1)} s ` +
        `from timing ${sample.length} of them; ${turns} turns, ${final ? 'one film on each side' : 'no film'}, ` +
        `${CORES} processes on a machine of ${availableParallelism()} cores`,
    };
  } finally {
    await jobs.close();
    await store.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

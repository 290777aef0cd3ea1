import { setTimeout as delay } from 'node:timers/promises';
import PQueue from 'p-queue';
import type { Backend } from './backend.js';

type Query = <Row>(sql: string) => Promise<Row[]>;

/** A rewrite holds up every move, for about as long as it takes to copy the file twice. */
const MAX_BYTES_IN_PLAY = 16 * 1024 * 1024;
/** However often members ask, rewriting takes a tenth of the time at most. */
const REST_FACTOR = 9;
const READER_WAIT_MS = 250;
/** In `user_version`: the file has been rewritten since the last erasure. The first release left it at 0. */
const REWRITTEN = 1;

/**
 * `secure_delete` zeroes what is deleted. It does not reach the log, what was freed without it, or the copy of a row that
 * SQLite can leave behind as it moves rows between pages: those take a checkpoint, and a rewrite of the file.
 */
export function purging(query: Query, busyTimeoutMs: number): Required<Pick<Backend, 'purge' | 'finishPurge'>> {
  let restsUntil = 0;
  const pragma = async (name: string): Promise<number> =>
    Number(Object.values((await query<object>(`PRAGMA ${name}`))[0] ?? {})[0]);

  async function rewrite(): Promise<void> {
    await delay(Math.max(0, restsUntil - performance.now()));
    const startedAt = performance.now();
    await query('VACUUM');
    restsUntil = performance.now() + REST_FACTOR * (performance.now() - startedAt);
    await query(`PRAGMA user_version = ${REWRITTEN}`);
  }

  async function emptyLog(): Promise<void> {
    // No move is saved while it waits for a reader. Asked together, the three run with nothing between them.
    const [, busy] = await Promise.all([
      pragma(`busy_timeout = ${READER_WAIT_MS}`),
      pragma('wal_checkpoint(TRUNCATE)'),
      pragma(`busy_timeout = ${busyTimeoutMs}`),
    ]);
    if (busy) throw new Error('another program, such as a backup, is still reading the file');
  }

  const purges = new PQueue({ concurrency: 1 });
  return {
    purge: () =>
      purges.add(async () => {
        const small = (await pragma('page_count')) * (await pragma('page_size')) <= MAX_BYTES_IN_PLAY;
        await (small ? rewrite() : query('PRAGMA user_version = 0'));
        await emptyLog();
        return small;
      }),

    async finishPurge(): Promise<void> {
      if ((await pragma('user_version')) === REWRITTEN) return;
      await rewrite();
      await emptyLog();
    },
  };
}

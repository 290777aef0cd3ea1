import { z } from 'zod';
import { lease } from '../../manager/scheduler/lease.js';
import type { Collection } from '../../store/record.js';

/** The frozen programs, the logs and the film outlast their contest by this long. */
export const KEPT_DAYS = 30;

const run = lease.extend({ id: z.string() });

/** The duty to play a contest's matches, and later to delete what it kept. By server and contest. */
export const CONTEST_RUNS: Collection<z.infer<typeof run>> = {
  name: 'contest-run',
  format: 1,
  schema: run,
  byServer: true,
  wakeAt: ({ dueAt }) => dueAt,
};

const entry = z.object({ userId: z.string(), source: z.string() });

/** A program as it was at the start, by server, contest and author. */
export const CONTEST_ENTRIES: Collection<z.infer<typeof entry>> = {
  name: 'contest-entry',
  format: 1,
  schema: entry,
  byServer: true,
  people: ({ userId }) => [userId],
};

const log = z.object({ userId: z.string(), text: z.string() });

/** By server, contest, author and the index of the pairing. An empty log has none. */
export const CONTEST_LOGS: Collection<z.infer<typeof log>> = {
  name: 'contest-log',
  format: 1,
  schema: log,
  byServer: true,
  people: ({ userId }) => [userId],
};

/** `gif` is in base64. */
const film = z.object({ userIds: z.array(z.string()), pairing: z.int().nonnegative(), gif: z.string() });
export type Film = z.infer<typeof film>;

/** A match of the best two, which shows their names. By server and contest. */
export const CONTEST_FILMS: Collection<Film> = {
  name: 'contest-film',
  format: 1,
  schema: film,
  byServer: true,
  people: ({ userIds }) => userIds,
  disclosed: ({ userIds, pairing }) => ({ userIds, pairing }),
};

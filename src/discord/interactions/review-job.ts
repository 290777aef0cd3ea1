import type { Input } from '../../jobs/types.js';
import { MINUTE } from '../../manager/time.js';
import type { Request } from './request.js';

/** Discord limits edits. */
const PROGRESS_EVERY_MS = 1500;
/** A review that never ends must not hold up everyone else's. */
const WORK_LIMIT = 2 * MINUTE;
/** Discord takes an answer for 15 minutes. */
const WAIT_LIMIT = 14 * MINUTE;

/** Gives the findings, once no edit of the progress could still land on top of them. */
export async function runReview(
  { jobs, player, log }: Request,
  input: Input<'review'>,
  showShare: (share: number) => Promise<void>,
): Promise<unknown> {
  const stopper = new AbortController();
  const stopAfter = (limit: number): NodeJS.Timeout =>
    setTimeout(() => stopper.abort(new Error(`It took more than ${limit / MINUTE} minutes`)), limit);
  const timers = [stopAfter(WAIT_LIMIT)];
  let shownAt = performance.now();
  let editing: Promise<void> | undefined;
  let started = false;

  function onProgress(share: number): void {
    if (!started) timers.push(stopAfter(WORK_LIMIT));
    started = true;
    if (editing || performance.now() - shownAt < PROGRESS_EVERY_MS) return;
    shownAt = performance.now();
    editing = showShare(share)
      .catch((err: unknown) => log.debug({ err }, 'A review’s progress was not shown'))
      .finally(() => {
        editing = undefined;
      });
  }

  try {
    return await jobs.run('review', input, { member: player.id, signal: stopper.signal, onProgress });
  } finally {
    for (const timer of timers) clearTimeout(timer);
    await editing;
  }
}

import { readFile, rename, writeFile } from 'node:fs/promises';
import PQueue from 'p-queue';
import { z } from 'zod';
import type { Log } from '../log.js';
import { DAY, MINUTE } from '../manager/time.js';

export const LEAP_NAMES = ['minutes', 'day', 'week'] as const;
export type Leap = (typeof LEAP_NAMES)[number];

const LEAPS: Record<Leap, number> = { minutes: 10 * MINUTE, day: DAY, week: 7 * DAY };
const savedClock = z.object({ aheadMs: z.int().min(0) });

/** The time of the stand-in and the bot. Stored deadlines depend on it, so it never goes back, even at a restart. */
export class Clock {
  aheadMs = 0;
  /** Resolves when the bot has done all that is due. */
  settle: () => Promise<void> = async () => undefined;
  readonly now = (): number => Date.now() + this.aheadMs;
  private readonly leaps = new PQueue({ concurrency: 1 });

  private path: string | undefined;

  /** Takes its lead from the file, and saves it there from now on. */
  async keepIn(path: string, log: Log): Promise<void> {
    this.path = path;
    try {
      this.aheadMs = savedClock.parse(JSON.parse(await readFile(path, 'utf8'))).aheadMs;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
      log.warn(`${path} cannot be read, so the clock shows the real time: deadlines may be further off`);
    }
  }

  advance(leap: Leap): Promise<void> {
    return this.leaps.add(async () => {
      // Work under way would find its lease and its interaction expired.
      await this.settle();
      const aheadMs = this.aheadMs + LEAPS[leap];
      // Saved first, so that no record is ever dated later than the clock of the next start.
      await this.save(aheadMs);
      this.aheadMs = aheadMs;
      await this.settle();
    });
  }

  idle(): Promise<void> {
    return this.leaps.onIdle();
  }

  private async save(aheadMs: number): Promise<void> {
    if (!this.path) return;
    await writeFile(`${this.path}.new`, JSON.stringify({ aheadMs }));
    await rename(`${this.path}.new`, this.path);
  }
}

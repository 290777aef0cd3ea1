import { availableParallelism, constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ContestRequest, Progress } from '../../beans/engine/contract.js';
import { HostError } from '../../host-error.js';
import { Pool } from '../../jobs/pool.js';
import type { BeansOptions } from './options.js';
import { batchBar } from './terminal.js';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
/** Ctrl+C reaches the children too, and one may die before this process hears of it. */
const SIGNAL_DELAY_MS = 200;
const IDLE = 'function getClientName() {} function initGame() {} function playTurn() {}';

export type BatchOptions = BeansOptions & { readonly seed: string };

export interface Fixture {
  readonly seed: string;
  readonly sources: readonly string[];
}

/** A people's result without its log, since thousands are kept. */
export interface Side {
  readonly name: string;
  readonly score: number;
  readonly inert: boolean;
  readonly loadError: string | undefined;
}

export interface Played {
  readonly sides: readonly Side[];
  readonly stopped: boolean;
}

export function seedsOf({ seed, seeds }: BatchOptions): string[] {
  return seeds === undefined ? [seed] : Array.from({ length: seeds }, (_, index) => `${seed}-${index + 1}`);
}

/** Plays matches on all cores. Once it is cut short, the matches that were not played come back as `undefined`. */
export class Batch {
  readonly #cores: number;
  readonly #pool: Pool;
  readonly #stopper = new AbortController();
  #failure: HostError | undefined;

  constructor(private readonly options: BatchOptions) {
    this.#cores = Math.min(options.cores ?? Number.POSITIVE_INFINITY, availableParallelism());
    this.#pool = new Pool({ processes: this.#cores, maxWaiting: this.#cores });
    // The listeners stay: under npm, one Ctrl+C arrives twice.
    for (const signal of SIGNALS) {
      process.on(signal, () => {
        process.exitCode = 128 + constants.signals[signal];
        this.#stopper.abort();
      });
    }
  }

  get isCutShort(): boolean {
    return this.#stopper.signal.aborted;
  }

  /** Starts each program and plays no turn, which gives its name or why it does not load. */
  async load(sources: readonly string[]): Promise<(Side | undefined)[]> {
    const [seed = ''] = seedsOf(this.options);
    const fixtures = sources.map((source) => ({ seed, sources: [source, IDLE] }));
    return (await this.#playAll(fixtures, 0)).map((played) => played?.sides[0]);
  }

  /** In the order of the fixtures, whichever ends first. */
  async play(fixtures: readonly Fixture[]): Promise<(Played | undefined)[]> {
    const bar = batchBar(fixtures.length);
    const results = await this.#playAll(fixtures, this.options.turns, bar.show);
    bar.end();
    if (results.some((played) => played?.stopped))
      console.error('The clock stopped a program, so these seeds may not give these results again.');
    const ended = results.filter(Boolean).length;
    if (ended < fixtures.length) console.error(`Stopped after ${ended} of ${fixtures.length} matches.`);
    return results;
  }

  /** Throws if a match could not be played. */
  async close(): Promise<void> {
    await this.#pool.close();
    if (this.#failure) throw this.#failure;
  }

  async #playAll(
    fixtures: readonly Fixture[],
    turns: number,
    show?: (ended: number, underWay: number) => void,
  ): Promise<(Played | undefined)[]> {
    const results = new Array<Played | undefined>(fixtures.length).fill(undefined);
    const waiting = fixtures.entries();
    const shares = new Map<number, number>();
    let ended = 0;
    const update = (): void =>
      show?.(
        ended,
        [...shares.values()].reduce((sum, share) => sum + share, 0),
      );
    const work = async (): Promise<void> => {
      for (const [index, { seed, sources }] of waiting) {
        const request = { seed, size: this.options.size, turns, entrants: sources.map((source) => ({ source })) };
        shares.set(index, 0);
        results[index] = await this.#playOne(request, (share) => {
          if (shares.has(index)) shares.set(index, share);
          update();
        });
        shares.delete(index);
        if (this.isCutShort) return;
        ended++;
        update();
      }
    };
    await Promise.all(Array.from({ length: this.#cores }, work));
    return results;
  }

  /** A process that dies is given one more try, so that it does not cost a long league. */
  async #playOne(request: ContestRequest, onProgress: Progress, isRetry = false): Promise<Played | undefined> {
    try {
      const options = { member: '', signal: this.#stopper.signal, onProgress };
      const { peoples, stopped } = await this.#pool.run('contest', request, options);
      return {
        sides: peoples.map(({ name, score, inert, loadError }) => ({ name, score, inert, loadError })),
        stopped,
      };
    } catch (cause) {
      await sleep(SIGNAL_DELAY_MS);
      if (this.isCutShort) return undefined;
      if (!isRetry) return this.#playOne(request, onProgress, true);
      const message = `A match on the seed ${request.seed} broke down twice (${cause}): if memory is short, try --cores 1.`;
      this.#failure = new HostError(message, { cause });
      this.#stopper.abort();
      return undefined;
    }
  }
}

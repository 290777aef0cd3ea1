import { Life } from './life.js';

/** The bot's processes, all on one store and one shard, as in a rolling deploy. */
export class Processes {
  /** Oldest first. */
  #lives: Life[] = [];
  /** Lives that ended before they were told to. */
  crashes = 0;

  constructor(
    private readonly count: number,
    private readonly cwd: string,
    private readonly env: NodeJS.ProcessEnv,
  ) {}

  /** Starts those that are lacking, and gives the oldest. */
  async begin(aheadMs?: number): Promise<Life> {
    while (this.#lives.length < this.count) this.#lives.push(await Life.begin(this.cwd, this.env, aheadMs));
    return this.#lives[0] as Life;
  }

  /** Ends so many of the oldest, or all. */
  async end(signal: 'SIGKILL' | 'SIGTERM', count = this.#lives.length): Promise<void> {
    const ending = this.#lives.splice(0, count);
    this.crashes += ending.filter(({ alive }) => !alive).length;
    await Promise.all(ending.map((life) => life.end(signal)));
  }
}

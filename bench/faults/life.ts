import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../../src/package.js';

const START_MS = 120_000;

/** The real `tourelle` command, from its start to its death. */
export class Life {
  readonly #child: ChildProcessWithoutNullStreams;
  readonly ended: Promise<unknown>;
  output = '';
  alive = true;

  private constructor(cwd: string, env: NodeJS.ProcessEnv, aheadMs: number) {
    const clock = `data:text/javascript,const { now } = Date; Date.now = () => now() + ${aheadMs};`;
    const args = [...(aheadMs > 0 ? ['--import', clock] : []), packagePath('dist/src/cli.js')];
    this.#child = spawn(process.execPath, args, { cwd, env: { CANVAS_BACKEND: process.env.CANVAS_BACKEND, ...env } });
    this.ended = once(this.#child, 'close').then(() => {
      this.alive = false;
    });
    for (const stream of [this.#child.stdout, this.#child.stderr]) stream.on('data', (text) => (this.output += text));
  }

  /** `aheadMs` moves its clock on, which spares a wait for leases to end. */
  static async begin(cwd: string, env: NodeJS.ProcessEnv, aheadMs = 0): Promise<Life> {
    const life = new Life(cwd, env, aheadMs);
    const online = (): boolean => life.output.includes('Tourelle is online');
    await waitFor(() => online() || !life.alive, START_MS);
    if (online()) return life;
    await life.end('SIGKILL');
    throw new Error(`The bot did not start: ${life.output}`);
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  async end(signal: 'SIGKILL' | 'SIGTERM'): Promise<void> {
    this.alive = false;
    this.#child.kill(signal);
    await this.ended;
  }
}

/** Gives whether it came true in time. */
export async function waitFor(condition: () => boolean | Promise<boolean>, ms: number, everyMs = 5): Promise<boolean> {
  for (const end = performance.now() + ms; !(await condition()); ) {
    if (performance.now() > end) return false;
    await new Promise((resolve) => setTimeout(resolve, everyMs));
  }
  return true;
}

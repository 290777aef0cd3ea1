import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import type { Memory } from './probe.js';

export const TOURELLE = new URL('../../src/cli.js', import.meta.url);
export const BARE_BOT = new URL('bare-bot.js', import.meta.url);
export const STEPPED_BOT = new URL('stepped-bot.js', import.meta.url);
const PROBE = new URL('probe.js', import.meta.url);
const START_MS = 60_000;

/** A bot in a process of its own, which can be asked what it has used. */
export class BotProcess {
  readonly #closed: Promise<unknown>;

  private constructor(private readonly child: ChildProcess) {
    this.#closed = once(child, 'close');
  }

  /** Resolves when it says that it is online. */
  static async start(script: URL, cwd: string, settings: NodeJS.ProcessEnv): Promise<BotProcess> {
    const { PATH, CANVAS_BACKEND } = process.env;
    const child = fork(script, {
      cwd,
      env: { PATH, CANVAS_BACKEND, LOG_LEVEL: 'error', ...settings },
      execArgv: ['--import', PROBE.href],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    });
    const bot = new BotProcess(child);
    const timer = setTimeout(() => child.kill('SIGKILL'), START_MS);
    await new Promise<void>((resolve, reject) => {
      child.stdout?.on('data', (chunk: Buffer) => chunk.includes('is online') && resolve());
      child.on('close', () => reject(new Error('The bot did not come online')));
    }).finally(() => clearTimeout(timer));
    return bot;
  }

  /** Over all its threads. */
  cpuMs(): Promise<number> {
    return this.#ask('cpu');
  }

  memory(): Promise<Memory> {
    return this.#ask('memory');
  }

  /** Only `STEPPED_BOT` answers. */
  catchUp(): Promise<void> {
    return this.#ask('catch-up');
  }

  async stop(): Promise<void> {
    this.child.kill();
    await this.#closed;
  }

  async #ask<Answer>(question: 'cpu' | 'memory' | 'catch-up'): Promise<Answer> {
    this.child.send(question);
    const [answer] = await once(this.child, 'message');
    return answer as Answer;
  }
}

import pTimeout from 'p-timeout';

const POLL_MS = 100;
const DEFAULT_TIMEOUT_MS = 15_000;

/** Conditions that someone awaits. They are also polled, since one may depend on something that sends no event. */
export class Waiters {
  private readonly checks = new Set<() => void>();

  async until(predicate: () => unknown, describe: () => string, timeoutMs = DEFAULT_TIMEOUT_MS): Promise<void> {
    let check = (): void => {};
    const met = new Promise<true>((resolve, reject) => {
      check = () => {
        try {
          if (predicate()) resolve(true);
        } catch (error) {
          reject(error);
        }
      };
    });
    const poll = setInterval(check, POLL_MS);
    this.checks.add(check);
    check();
    const inTime = await pTimeout(met, { milliseconds: timeoutMs, message: false }).finally(() => {
      clearInterval(poll);
      this.checks.delete(check);
    });
    if (!inTime && !predicate()) throw new Error(`Waited ${timeoutMs} ms in vain for ${describe()}`);
  }

  check(): void {
    for (const check of this.checks) check();
  }
}

const POLL_MS = 100;
const DEFAULT_TIMEOUT_MS = 15_000;

/** Conditions that someone awaits. They are also polled, since one may depend on something that sends no event. */
export class Waiters {
  private readonly checks = new Set<() => void>();

  until(predicate: () => unknown, describe: () => string, timeoutMs = DEFAULT_TIMEOUT_MS): Promise<void> {
    // Made here, so that its stack names the caller.
    const timeout = new Error();
    const deadline = performance.now() + timeoutMs;
    return new Promise((resolve, reject) => {
      const check = (): void => {
        try {
          if (predicate()) resolve();
          else if (performance.now() < deadline) return;
          else reject(Object.assign(timeout, { message: `Waited ${timeoutMs} ms in vain for ${describe()}` }));
        } catch (error) {
          reject(error);
        }
        clearInterval(poll);
        this.checks.delete(check);
      };
      const poll = setInterval(check, POLL_MS);
      this.checks.add(check);
      check();
    });
  }

  check(): void {
    for (const check of this.checks) check();
  }
}

const PER_SECOND = 50;

/** Discord's limit on requests made with the bot's token. It runs on real time, as the waits it asks for do. */
export class GlobalLimit {
  private resetAt = 0;
  private used = 0;

  /** Returns the seconds to wait, or 0 if the request may go ahead. */
  take(): number {
    const now = performance.now();
    if (now >= this.resetAt) {
      this.resetAt = now + 1000;
      this.used = 0;
    }
    return ++this.used > PER_SECOND ? Math.ceil(this.resetAt - now) / 1000 : 0;
  }
}

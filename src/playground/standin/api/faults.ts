export interface Fault {
  method?: string;
  /** Tested against the decoded path, such as `/channels/1/messages`. */
  path: RegExp;
  /** Without one, the request is only slow. */
  status?: number;
  code?: number;
  /** It answers with a web page, as Cloudflare or a proxy would. */
  page?: boolean;
  /** Seconds, for a 429. */
  retryAfter?: number;
  /** How many requests it strikes; all of them by default. */
  times?: number;
  delayMs?: number;
  /** The request is held until this resolves. */
  until?: Promise<unknown>;
  /** The request takes effect first, and only its answer is slow or lost. */
  afterApplying?: boolean;
}

export class Faults {
  private readonly strikesLeft = new Map<Fault, number>();

  add(fault: Fault): () => void {
    const own = { ...fault };
    if (own.times !== 0) this.strikesLeft.set(own, own.times ?? Infinity);
    return () => void this.strikesLeft.delete(own);
  }

  take(method: string, path: string): Fault | undefined {
    for (const [fault, left] of this.strikesLeft) {
      if ((fault.method?.toUpperCase() ?? method) !== method || path.search(fault.path) < 0) continue;
      if (left > 1) this.strikesLeft.set(fault, left - 1);
      else this.strikesLeft.delete(fault);
      return fault;
    }
    return undefined;
  }
}

import type { Choice } from '../messages/schema.js';
import type { Message } from '../model.js';
import { Waiters } from '../waiters.js';

export const ACKNOWLEDGE_MS = 3000;

/** One action by a member, and what the bot has done about it so far. */
export class Exchange {
  /** Those it created or edited, in order, each once. */
  readonly messages: Message[] = [];
  choices?: Choice[];
  /** False once 3 s have passed, really or on the stand-in's clock. */
  readonly acknowledged: Promise<boolean>;
  /** Real time until the first response. */
  ackMs?: number;
  state: 'waiting' | 'acknowledged' | 'missed' = 'waiting';
  private readonly startedAt = performance.now();
  private readonly waiters = new Waiters();
  private readonly timer = setTimeout(() => this.settle(false), ACKNOWLEDGE_MS);
  private resolve?: (acknowledged: boolean) => void;

  constructor(readonly id: string) {
    this.acknowledged = new Promise((resolve) => {
      this.resolve = resolve;
    });
  }

  get ageMs(): number {
    return performance.now() - this.startedAt;
  }

  async until(predicate: (exchange: Exchange) => unknown, timeoutMs?: number): Promise<Exchange> {
    const describe = (): string =>
      `${predicate} (${this.state}, messages: ${JSON.stringify(this.messages.map(({ content }) => content))})`;
    await this.waiters.until(() => predicate(this), describe, timeoutMs);
    return this;
  }

  settle(acknowledged: boolean): void {
    if (this.state !== 'waiting') return;
    clearTimeout(this.timer);
    this.state = acknowledged ? 'acknowledged' : 'missed';
    if (acknowledged) this.ackMs = this.ageMs;
    this.resolve?.(acknowledged);
    this.waiters.check();
  }

  record(message: Message): Message {
    if (!this.messages.includes(message)) this.messages.push(message);
    if (this.state !== 'waiting') this.waiters.check();
    return message;
  }
}

import type { Action } from '../actions.js';
import type { Outcome, Push, View } from '../protocol.js';

const RETRY_MS = 1000;

/** One member's socket, which reconnects by itself. */
export class Connection {
  private socket: WebSocket | undefined;
  private readonly waiting = new Map<number, (outcome: Outcome | undefined) => void>();
  private lastId = 0;

  constructor(
    private readonly memberId: string,
    private readonly onView: (view: View) => void,
    private readonly onClose: () => void,
  ) {
    this.open();
  }

  get online(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  /** There is no outcome while the playground is stopped. */
  send(action: Action): Promise<Outcome | undefined> {
    if (!this.online) return Promise.resolve(undefined);
    const id = ++this.lastId;
    this.socket?.send(JSON.stringify({ id, action }));
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  private open(): void {
    this.socket = new WebSocket(`ws://${location.host}/members/${this.memberId}`);
    this.socket.onmessage = ({ data }) => {
      const push: Push = JSON.parse(data);
      if ('view' in push) return this.onView(push.view);
      this.waiting.get(push.id)?.(push.outcome);
      this.waiting.delete(push.id);
    };
    this.socket.onclose = () => {
      for (const resolve of this.waiting.values()) resolve(undefined);
      this.waiting.clear();
      this.onClose();
      setTimeout(() => this.open(), RETRY_MS);
    };
  }
}

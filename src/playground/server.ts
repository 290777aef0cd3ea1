import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type WebSocket, WebSocketServer } from 'ws';
import { z } from 'zod';
import { HostError } from '../host-error.js';
import { perform } from './actions.js';
import type { Community } from './community.js';
import type { Push } from './protocol.js';
import { isOwn, serveSite } from './site.js';
import type { Member } from './standin/index.js';
import { viewOf } from './view.js';

/** Room for a 10 MiB file in base64. */
const MOST_REQUEST_BYTES = 15 * 1024 * 1024;
const requestSchema = z.object({ id: z.int(), action: z.unknown() });

/** Serves the page, and gives each of its panes a socket that carries one member's view and actions. */
export class PageServer {
  private readonly panes = new Map<WebSocket, Member>();
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_REQUEST_BYTES });
  private readonly http = createServer((request, response) => {
    serveSite(this.community, request, response).catch(() => response.destroy());
  });
  private refreshing: NodeJS.Immediate | undefined;

  constructor(
    private readonly community: Community,
    private readonly onChange: () => void,
  ) {
    this.http.on('upgrade', (request, socket, head) => {
      const member = isOwn(request) && community.member(request.url?.replace('/members/', '') ?? '');
      if (member) return this.sockets.handleUpgrade(request, socket, head, (pane) => this.attach(pane, member));
      socket.on('error', () => socket.destroy());
      socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
    });
    community.discord.on('change', ({ type }) => {
      if (type === 'message' || type === 'channel') this.refresh();
    });
  }

  /** Returns the page's address. */
  async listen(port: number): Promise<string> {
    try {
      await once(this.http.listen({ host: '127.0.0.1', port }), 'listening');
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EADDRINUSE')
        throw new HostError(
          `Port ${port} is already in use: stop the program that has it, or set PORT to another number.`,
        );
      if (code === 'EACCES') throw new HostError(`Port ${port} is reserved: set PORT to a number above 1023.`);
      throw error;
    }
    return `http://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
  }

  close(): Promise<void> {
    return new Promise((resolve) => {
      this.http.close(() => resolve());
      this.http.closeAllConnections();
      for (const pane of this.panes.keys()) pane.terminate();
    });
  }

  private attach(pane: WebSocket, member: Member): void {
    this.panes.set(pane, member);
    pane.on('close', () => this.panes.delete(pane));
    pane.on('error', () => pane.terminate());
    pane.on('message', (data) => this.answer(pane, member, String(data)).catch(() => pane.close(1007)));
    push(pane, { view: viewOf(this.community, member) });
  }

  private async answer(pane: WebSocket, member: Member, request: string): Promise<void> {
    const { id, action } = requestSchema.parse(JSON.parse(request));
    const outcome = await perform(this.community, member, action);
    if (!outcome.suggestions) {
      this.refresh();
      // The outcome frees the controls, which must be the new ones by then.
      push(pane, { view: viewOf(this.community, member) });
    }
    push(pane, { id, outcome });
  }

  private refresh(): void {
    this.onChange();
    this.refreshing ??= setImmediate(() => {
      this.refreshing = undefined;
      for (const [pane, member] of this.panes) push(pane, { view: viewOf(this.community, member) });
    });
  }
}

function push(pane: WebSocket, message: Push): void {
  pane.send(JSON.stringify(message));
}

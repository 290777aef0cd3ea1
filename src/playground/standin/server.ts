import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocketServer } from 'ws';
import { API_PREFIX, type Rest } from './api/rest.js';
import type { Answer, Services } from './api/route.js';

/** Room for a burst of a thousand interactions, each answered on a connection of its own. */
const BACKLOG = 4096;

/** Guards against web pages, which can reach loopback directly or by rebinding their own name to it. */
function isLocal({ headers: { host = '', origin } }: IncomingMessage): boolean {
  const loopback = /^(http:\/\/)?(127\.0\.0\.1|localhost)(:\d+)?$/;
  return loopback.test(host) && (origin === undefined || loopback.test(origin));
}

function reply(response: ServerResponse, { status, json, headers }: Answer): void {
  response.writeHead(status, json ? { ...headers, 'content-type': 'application/json' } : headers);
  response.end(json && JSON.stringify(json));
}

/** Serves the API, the gateway and attachments on one loopback port. Returns the way to stop. */
export async function listen({ world, gateway }: Services, rest: Rest, port: number): Promise<() => Promise<void>> {
  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isLocal(request))
      return reply(response, { status: 403, json: { code: 0, message: 'Foreign host or origin' } });
    const url = new URL(request.url ?? '/', world.origin);
    if (url.pathname.startsWith(`${API_PREFIX}/`)) {
      const answer = await rest.answer(request, url);
      return reply(response.setHeader('date', new Date(world.now()).toUTCString()), answer);
    }
    const file = world.files.get(/^\/attachments\/(\d+)\//.exec(url.pathname)?.[1] ?? '');
    if (!file) return reply(response, { status: 404, json: { code: 0, message: '404: Not Found' } });
    const fault = rest.faults.take('GET', url.pathname);
    if (fault?.delayMs) await sleep(fault.delayMs, undefined, { ref: false });
    if (fault?.status) return reply(response, { status: fault.status });
    response.writeHead(200, {
      'content-type': file.contentType,
      'content-length': file.data.length,
      'content-security-policy': 'sandbox',
      'x-content-type-options': 'nosniff',
    });
    response.end(file.data);
  }

  const server = createServer({ keepAliveTimeout: 60_000 }, (request, response) => {
    serve(request, response).catch(() => response.destroy());
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on('upgrade', (request, socket, head) => {
    if (isLocal(request)) return sockets.handleUpgrade(request, socket, head, (client) => gateway.accept(client));
    socket.on('error', () => socket.destroy());
    socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });
  await once(server.listen({ host: '127.0.0.1', port, backlog: BACKLOG }), 'listening');
  world.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return () =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
      for (const client of sockets.clients) client.terminate();
    });
}

import { once } from 'node:events';
import { createServer } from 'node:http';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { HostError } from './host-error.js';

export interface Monitor {
  /** Adds a part to `/health`. It is down if `test` throws or gives false. */
  check(part: string, test: () => unknown): void;
  gauge(name: string, help: string, read: () => number | Promise<number>): void;
  observe(kind: string, seconds: number): void;
  close(): Promise<void>;
}

async function attempt<Value>(read: () => Value | Promise<Value>, ifItFails: Value): Promise<Value> {
  return Promise.resolve()
    .then(read)
    .catch(() => ifItFails);
}

/** Requests that come while a test runs share its answer, since the store's test waits for the disk. */
function oneAtATime(test: () => unknown): () => Promise<unknown> {
  let running: Promise<unknown> | undefined;
  return () => {
    running ??= attempt(test, false).finally(() => {
      running = undefined;
    });
    return running;
  };
}

/** Serves `/health` and Prometheus's `/metrics` on every interface. Neither names a server or a person. */
export async function startMonitor(port: number): Promise<Monitor> {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const durations = new Histogram({
    name: 'tourelle_interaction_seconds',
    help: 'From an interaction to its last message',
    labelNames: ['kind'],
    registers,
  });
  const checks = new Map<string, () => Promise<unknown>>();

  const answer = async (path: string | undefined): Promise<[status: number, type: string, body: string]> => {
    if (path === '/metrics') return [200, registry.contentType, await registry.metrics()];
    if (path !== '/health') return [404, 'text/plain', 'There is only /health and /metrics here.\n'];
    const parts = await Promise.all([...checks].map(async ([part, test]) => [part, (await test()) !== false] as const));
    const ok = parts.length > 0 && parts.every(([, up]) => up);
    return [ok ? 200 : 503, 'application/json', JSON.stringify({ ok, ...Object.fromEntries(parts) })];
  };
  const server = createServer((request, response) => {
    answer(request.url?.split('?')[0]).then(
      ([status, type, body]) => response.writeHead(status, { 'content-type': type }).end(body),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(port), 'listening').catch((cause: unknown) => {
    throw new HostError(`Port ${port} is in use or not allowed: set PORT to another, or leave it blank.`, { cause });
  });

  return {
    check: (part, test) => void checks.set(part, oneAtATime(test)),
    observe: (kind, seconds) => durations.observe({ kind }, seconds),
    gauge(name, help, read): void {
      const collect = async (): Promise<void> => gauge.set(await attempt(read, Number.NaN));
      const gauge: Gauge = new Gauge({ name: `tourelle_${name}`, help, registers, collect });
    },
    async close(): Promise<void> {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

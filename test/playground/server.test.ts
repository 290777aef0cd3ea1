import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { playground } from './kit.js';

const ANN = '/members/1100000000000000021';

async function status(port, path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  return response.resume().statusCode;
}

test('only the page’s own host and origin are answered, and only its own files served', async () => {
  const { url, port } = await playground();
  expect(await status(port, '/')).toBe(200);
  for (const headers of [{ host: 'example.com' }, { origin: 'http://example.com' }, { origin: 'http://127.0.0.1:1' }]) {
    expect(await status(port, '/', headers)).toBe(403);
    await expect(once(new WebSocket(url + ANN, { headers }), 'open')).rejects.toThrow('403');
  }
  for (const path of ['/assets/../package.json', '/src/config.js', '/lit-html/../ws/index.js']) {
    expect(await status(port, path)).toBe(404);
  }
});

test.each([
  ['unreadable', '{', 1007],
  ['oversized', 'x'.repeat(16 * 1024 * 1024), 1009],
])('an %s request closes its socket and nothing else', async (_, request, code) => {
  const { url, port } = await playground();
  const socket = new WebSocket(url + ANN);
  await once(socket, 'open');
  socket.send(request);
  expect((await once(socket, 'close'))[0]).toBe(code);
  expect(await status(port, '/')).toBe(200);
});

test('a port in use is named, with the way out', async () => {
  const { port } = await playground();
  await expect(playground({ port })).rejects.toMatchObject({
    name: 'HostError',
    message: expect.stringContaining('PORT'),
  });
});

test('a damaged message file is set aside', async () => {
  const first = await playground();
  await first.stop();
  const path = `${first.config.store.path}.messages.json`;
  writeFileSync(path, '{"messages":');
  await playground({ folder: first.folder });
  expect(existsSync(`${path}.damaged`)).toBe(true);
});

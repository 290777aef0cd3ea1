import KeyvRedis, { createClient } from '@keyv/redis';
import { type Backend, type Change, type Entry, pagesOf, type Saving } from './backend.js';
import { StoreError } from './errors.js';
import { plainKeyv } from './keyv.js';

const RECORD = 'tourelle:record:';
const KEYS = 'tourelle:keys';
const WAKE = 'tourelle:wake';
/** While this exists, each commit lists its keys in CHANGED. */
const BACKUP = 'tourelle:backup';
const CHANGED = 'tourelle:changed';
const TIMEOUT_MS = 5000;
const CLAIM_S = '60';
const BACKUP_LEASE_S = '60';

// Each change is four arguments: key, expected, next, wakeAt. A text is marked with `=`, so that '' means none.
const COMMIT = `
for i = 1, #ARGV, 4 do
  local stored = redis.call('GET', '${RECORD}' .. ARGV[i])
  if (stored and '=' .. stored or '') ~= ARGV[i + 1] then return 0 end
end
local backup = redis.call('EXISTS', '${BACKUP}') == 1
for i = 1, #ARGV, 4 do
  local key, text, wakeAt = ARGV[i], ARGV[i + 2], ARGV[i + 3]
  if text == '' then
    redis.call('ZREM', '${KEYS}', key)
    redis.call('DEL', '${RECORD}' .. key)
  else
    redis.call('SET', '${RECORD}' .. key, string.sub(text, 2))
    redis.call('ZADD', '${KEYS}', 0, key)
  end
  if wakeAt == '' then redis.call('ZREM', '${WAKE}', key) else redis.call('ZADD', '${WAKE}', wakeAt, key) end
  if backup then redis.call('SADD', '${CHANGED}', key) end
end
return 1`;

const WITH_TEXTS = `
for i, key in ipairs(keys) do keys[i] = { key, redis.call('GET', '${RECORD}' .. key) } end
return keys`;
const RANGE = `local keys = redis.call('ZRANGEBYLEX', '${KEYS}', '(' .. ARGV[1], '(' .. ARGV[2], 'LIMIT', 0, ARGV[3])${WITH_TEXTS}`;
const END_BACKUP = `
if redis.call('DEL', '${BACKUP}') == 0 then return redis.error_reply('the backup took too long between two pages') end
local keys = redis.call('SMEMBERS', '${CHANGED}')
redis.call('DEL', '${CHANGED}')${WITH_TEXTS}`;

export interface RedisBackend extends Backend {
  /** The server's settings whose names match. It rejects where CONFIG is forbidden. */
  settings(...names: string[]): Promise<Record<string, string>>;
}

export async function openRedis(url: string): Promise<RedisBackend> {
  let connected = false;
  const client = createClient({
    url,
    // A move that cannot be saved now is refused now, not played when its player has long given up.
    disableOfflineQueue: true,
    socket: {
      connectTimeout: TIMEOUT_MS,
      reconnectStrategy: (tries, cause) => (connected ? Math.min(tries * 100, 1000) : cause),
    },
  });
  const keyv = plainKeyv(new KeyvRedis(client as ConstructorParameters<typeof KeyvRedis>[0], { throwOnErrors: true }));
  const send = <Answer>(...words: string[]): Promise<Answer> => inTime(client.sendCommand(words) as Promise<Answer>);
  const script = <Answer>(source: string, ...values: string[]): Promise<Answer> => send('EVAL', source, '0', ...values);
  await inTime(client.connect());
  connected = true;

  const range = async (after: string, before: string, limit: number): Promise<Entry[]> =>
    // A record that Redis has evicted reads as damaged here, so that doctor reports it.
    (await script<[string, string | null][]>(RANGE, after, before, String(limit))).map(([key, text]) => [
      key,
      text ?? '',
    ]);

  return {
    // The adapter would open a closed connection again.
    get: (key) => (client.isOpen ? inTime(keyv.get(RECORD + key)) : Promise.reject(new Error('Redis is closed'))),
    range,
    due: (time, limit) => send('ZRANGEBYSCORE', WAKE, '-inf', String(time), 'LIMIT', '0', String(limit)),
    claim: async (id) => (await send('SET', `tourelle:claim:${id}`, '', 'NX', 'EX', CLAIM_S)) !== null,
    settings: async (...names) =>
      Object.assign({}, ...(await Promise.all(names.map((name) => inTime(client.configGet(name)))))),
    close: async () => client.destroy(),

    async commit(changes: readonly Change[]): Promise<boolean> {
      const marked = (text: string | undefined): string => (text === undefined ? '' : `=${text}`);
      const values = changes.flatMap(({ key, expected, next, wakeAt }) => [
        key,
        marked(expected),
        marked(next),
        String(wakeAt ?? ''),
      ]);
      const sent = client.isReady;
      try {
        return (await script(COMMIT, ...values)) === 1;
      } catch (error) {
        const refused = error instanceof Error && /^(OOM|LOADING|MISCONF|READONLY|BUSY)\b/.test(error.message);
        throw new StoreError(error, sent && !refused);
      }
    },

    // Redis has no read snapshot, so what changes during the scan is read again at its end, all at once.
    async *snapshot(): AsyncGenerator<Saving> {
      if ((await send('SET', BACKUP, '', 'NX', 'EX', BACKUP_LEASE_S)) === null)
        throw new Error('another backup is running');
      const renewing: typeof range = (...bounds) => send('EXPIRE', BACKUP, BACKUP_LEASE_S).then(() => range(...bounds));
      yield* pagesOf({ range: renewing }, '');
      for (const [key, text] of await script<[string, string | null][]>(END_BACKUP)) yield [key, text];
    },
  };
}

/** A server that is cut off does not always close the connection. */
function inTime<Value>(call: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('Redis did not answer in time')), TIMEOUT_MS);
    call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

import { createHash, randomUUID } from 'node:crypto';
import { StoreError } from '../errors.js';
import { type Backend, type Change, type Entry, pagesOf, type Saving } from './backend.js';
import { connectRedis } from './redis-connection.js';

const RECORD = 'tourelle:record:';
const KEYS = 'tourelle:keys';
const WAKE = 'tourelle:wake';
/** Holds the id of the backup under way. While it exists, each commit lists its keys in CHANGED. */
const BACKUP = 'tourelle:backup';
const CHANGED = 'tourelle:changed';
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
const RANGE_DOWN = `local keys = redis.call('ZREVRANGEBYLEX', '${KEYS}', '(' .. ARGV[2], '(' .. ARGV[1], 'LIMIT', 0, ARGV[3])${WITH_TEXTS}`;
// A full Redis refuses a SET, but not in a script that has already written: so the DEL comes first.
const START_BACKUP = `
if redis.call('EXISTS', '${BACKUP}') == 1 then return 0 end
redis.call('DEL', '${CHANGED}')
redis.call('SET', '${BACKUP}', ARGV[1], 'EX', ${BACKUP_LEASE_S})
return 1`;
const END_BACKUP = `
if redis.call('GET', '${BACKUP}') ~= ARGV[1] then return redis.error_reply('the backup took too long between two pages') end
local keys = redis.call('SMEMBERS', '${CHANGED}')
redis.call('DEL', '${BACKUP}', '${CHANGED}')${WITH_TEXTS}`;

export interface RedisBackend extends Backend {
  /** The server's settings whose names match. It rejects where CONFIG is forbidden. */
  settings(...names: string[]): Promise<Record<string, string>>;
}

export async function openRedis(url: string): Promise<RedisBackend> {
  const connection = await connectRedis(url);
  const send = <Answer>(...words: string[]): Promise<Answer> =>
    connection.run(({ client }) => client.sendCommand(words) as Promise<Answer>);
  const script = <Answer>(source: string, ...values: string[]): Promise<Answer> => send('EVAL', source, '0', ...values);

  const range = async (after: string, before: string, limit: number, descending = false): Promise<Entry[]> =>
    // A record that Redis has evicted reads as damaged here, so that doctor reports it.
    (await script<[string, string | null][]>(descending ? RANGE_DOWN : RANGE, after, before, String(limit))).map(
      ([key, text]) => [key, text ?? ''],
    );

  return {
    get: (key) => connection.run(({ keyv }) => keyv.get(RECORD + key)),
    range,
    count: (after, before) => send('ZLEXCOUNT', KEYS, `(${after}`, `(${before}`),
    due: (time, limit) => send('ZRANGEBYSCORE', WAKE, '-inf', String(time), 'LIMIT', '0', String(limit)),
    claim: async (id) => (await send('SET', `tourelle:claim:${id}`, '', 'NX', 'EX', CLAIM_S)) !== null,
    settings: async (...names) =>
      Object.assign(
        {},
        ...(await Promise.all(names.map((name) => connection.run(({ client }) => client.configGet(name))))),
      ),
    // With XX and no such key nothing is written, but Redis first refuses it as it would any write.
    probe: async () => void (await send('SET', 'tourelle:probe', '', 'XX')),
    close: async () => connection.close(),

    async commit(changes: readonly Change[]): Promise<boolean> {
      const marked = (text: string | undefined): string => (text === undefined ? '' : `=${text}`);
      const values = changes.flatMap(({ key, expected, next, wakeAt }) => [
        key,
        marked(expected),
        marked(next),
        String(wakeAt ?? ''),
      ]);
      const sent = connection.isReady();
      try {
        return (await script(COMMIT, ...values)) === 1;
      } catch (error) {
        throw new StoreError(error, sent && !isRefusedWrite(error));
      }
    },

    // Redis has no read snapshot, so what changes during the scan is read again at its end, all at once.
    async *snapshot(): AsyncGenerator<Saving> {
      const id = randomUUID();
      const started = await script<0 | 1>(START_BACKUP, id).catch((error: unknown) => {
        if (!isRefusedWrite(error)) throw error;
      });
      if (started === undefined) return yield* scanTwice(range);
      if (started === 0) throw new Error(`another backup is running, or was cut off less than ${BACKUP_LEASE_S} s ago`);
      const renewing: typeof range = (...bounds) => send('EXPIRE', BACKUP, BACKUP_LEASE_S).then(() => range(...bounds));
      try {
        yield* pagesOf({ range: renewing }, '');
        yield* await script<Saving[]>(END_BACKUP, id);
      } finally {
        // A backup that failed must not hold up the next one.
        await script(END_BACKUP, id).catch(() => undefined);
      }
    },
  };
}

function isRefusedWrite(error: unknown): boolean {
  return error instanceof Error && /^(OOM|LOADING|MISCONF|READONLY|MASTERDOWN|NOREPLICAS|BUSY)\b/.test(error.message);
}

/** Where Redis takes no writes, as when its disk is full, a second scan shows that nothing changed during the first. */
async function* scanTwice(range: Backend['range']): AsyncGenerator<Entry> {
  const [first, second] = [createHash('sha256'), createHash('sha256')];
  for await (const entry of pagesOf({ range }, '')) {
    first.update(JSON.stringify(entry));
    yield entry;
  }
  for await (const entry of pagesOf({ range }, '')) second.update(JSON.stringify(entry));
  if (first.digest('hex') !== second.digest('hex')) throw new Error('Redis is read-only, and changed meanwhile');
}

import { MATCHES } from '../../src/manager/match/record.js';
import { timeKey } from '../../src/manager/results/history-index.js';
import type { PostgresServer } from '../postgres-server.js';
import type { Model } from './finished.js';

const FIRST_USER = 2n * 10n ** 18n;
const YEAR_MS = 365 * 86_400_000;

/** `timeKey`, in SQL. */
const TIME_KEY = [8, 7, 6, 5, 4, 3, 2, 1, 0]
  .map((place) => `substr('0123456789abcdefghijklmnopqrstuvwxyz', (at / ${36 ** place} % 36)::int + 1, 1)`)
  .join(' || ');

const copied = (column: string): string =>
  `replace(replace(replace(replace(replace(${column}, '{id}', id), '{guild}', guild), '{0}', first), '{1}', second), '{end}', ${column === 'key' ? 'time_key' : 'at::text'})`;

const FILL = `
WITH copies AS MATERIALIZED (
  SELECT n / $2 % $3 AS model, left(md5(n::text), 16) AS id, ($4::text[])[n % $2 % cardinality($4::text[]) + 1] AS guild,
    (${FIRST_USER} + n % $2 * 2)::text AS first, (${FIRST_USER} + n % $2 * 2 + 1)::text AS second, at, ${TIME_KEY} AS time_key
  FROM generate_series(0, $1::int - 1) AS n, LATERAL (SELECT $5::bigint + n * $6::bigint AS at) AS ended
)
INSERT INTO tourelle.records (key, value)
SELECT ${copied('key')}, CASE WHEN key LIKE '${MATCHES.name}/%' THEN ${copied('value')} ELSE value END
FROM copies JOIN unnest($7::int[], $8::text[], $9::text[]) AS models (model, key, value) USING (model)`;

/** Pair `n` plays on server `n`, counting round the servers. */
export function memberOfPair(pair: number): string {
  return String(FIRST_USER + BigInt(2 * pair));
}

function withBlanks(text: string, { id, place, players, ending }: Model['match']): string {
  return players
    .reduce((so, player, seat) => so.replaceAll(player.id, `{${seat}}`), text)
    .replaceAll(id, '{id}')
    .replaceAll(place.guildId, '{guild}')
    .replaceAll(`/${timeKey(ending.at)}/`, '/{end}/')
    .replaceAll(`"at":${ending.at}`, '"at":{end}');
}

/** Copies the models' rows inside the database: `count` matches over the past year, dealt round the pairs. */
export async function fillArchive(
  postgres: PostgresServer,
  models: readonly Model[],
  { count, pairs, guildIds }: { count: number; pairs: number; guildIds: readonly string[] },
): Promise<void> {
  const rows = models.flatMap(({ match, rows }, model) =>
    rows.map((row) => [model, ...row.map((text) => withBlanks(text, match))]),
  );
  const columns = [0, 1, 2].map((column) => rows.map((row) => row[column]));
  const times = [Date.now() - YEAR_MS, Math.floor(YEAR_MS / count)];
  // Building the index once, as a restore by pg_dump does, is many times quicker than adding each key to it.
  await postgres.query('ALTER TABLE tourelle.records DROP CONSTRAINT records_pkey');
  await postgres.query(FILL, [count, pairs, models.length, guildIds, ...times, ...columns]);
  await postgres.query("SET maintenance_work_mem = '1GB'; ALTER TABLE tourelle.records ADD PRIMARY KEY (key)");
  await postgres.query('VACUUM ANALYZE tourelle.records');
  await postgres.query('CHECKPOINT');
}

/** The table, its indexes and its long values. */
export async function postgresBytes(postgres: PostgresServer): Promise<number> {
  const [row] = await postgres.query<{ bytes: string }>("SELECT pg_total_relation_size('tourelle.records') AS bytes");
  return Number(row?.bytes);
}

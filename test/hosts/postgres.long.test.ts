import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { freePort } from '../../bench/free-port.js';
import { loadConfig } from '../../src/config.js';
import { openBackend } from '../../src/store/backends/open.js';
import { postgresTest, startPostgres } from '../support/postgres.js';
import { redisTest, startRedis } from '../support/redis.js';
import { emptyServer, privateOf, publicOf, spawnCli, tempFolder } from '../support/server.js';

async function run(folder, env, ...args) {
  const cli = spawnCli(folder, env, args);
  await cli.exited;
  return cli.output;
}

/** Writes a certificate that signs itself, and beside it its key. */
function certify(folder, name, names = 'DNS:localhost') {
  const request = `req -x509 -newkey rsa:2048 -nodes -subj /CN=postgres -addext subjectAltName=${names}`;
  openssl(folder, `${request} -keyout ${name}.key -out ${name}`);
  return join(folder, name);
}

const openssl = (cwd, line) => execFileSync('openssl', line.split(' '), { cwd, stdio: 'ignore' });

async function outcome(url) {
  try {
    await (await openBackend(loadConfig({ STORE_URL: url }, tempFolder()).store)).close();
    return 'opened';
  } catch (error) {
    expect(error.message).not.toContain('hunter');
    return error.message;
  }
}

postgresTest(
  'play goes on after a crash of the database and a spell as a standby, which /health and doctor show',
  async () => {
    const postgres = await startPostgres();
    const settings = { STORE_URL: postgres.url };
    const [s, port] = [await emptyServer({ settings }), await freePort()];
    const bot = await s.spawn({ PORT: String(port) });
    const health = async () => (await fetch(`http://127.0.0.1:${port}/health`)).status;
    const refusal = async () => privateOf(await (await s.command(s.bob, 'blox exchange')).until(privateOf)).content;
    await (await s.begin()).until(publicOf);
    await (await s.command(s.ann, 'blox exchange')).until(publicOf);
    expect(await health()).toBe(200);

    await postgres.kill();
    expect([await health(), await refusal()]).toEqual([503, expect.stringMatching(/move was not made/)]);

    postgres.write('standby.signal', '');
    await postgres.start({ synchronous_commit: 'off' });
    expect([await health(), await refusal()]).toEqual([503, expect.stringMatching(/move was not made/)]);
    expect(await run(s.folder, settings, 'doctor')).toMatch(/FAIL +Store .*takes no writes.*read-only.*the primary/);
    expect(await run(s.folder, settings, 'backup', 'copy')).toContain('is backed up');

    await postgres.query('SELECT pg_promote()');
    expect(await health()).toBe(200);
    await (await s.command(s.bob, 'blox exchange')).until(publicOf);
    expect((await s.table()).match.moves).toHaveLength(2);
    expect(await run(s.folder, settings, 'doctor')).toMatch(
      /ok +Store .*all readable.\nFAIL +Postgres .*turn on synchronous_commit/,
    );
    expect(await bot.kill('SIGTERM')).toBe(0);
    expect(bot.output).not.toContain('hunter2');
  },
);

postgresTest('each sslmode means what it does to libpq, and no refusal shows the password', async () => {
  const [postgres, folder] = [await startPostgres({ fsync: 'off' }), tempFolder()];
  const [own, other] = [certify(folder, 'own'), certify(folder, 'other')];
  expect(await outcome(`${postgres.url}?sslmode=prefer`)).toBe('opened');
  expect(await outcome(`${postgres.url}?sslmode=require`)).toMatch(/does not support SSL.*sslmode/);
  expect(await outcome(postgres.url.replace('hunter2', 'hunter3'))).toMatch(
    /authentication failed.*password in STORE_URL/,
  );
  expect(await outcome(`${postgres.url}x`)).toMatch(/does not exist.*create the database/);

  await postgres.stop();
  expect(await outcome(postgres.url)).toMatch(/ECONNREFUSED.*check that it is running/);
  postgres.write('server.crt', readFileSync(own, 'utf8'));
  postgres.write('server.key', readFileSync(`${own}.key`, 'utf8'));
  postgres.write('pg_hba.conf', 'hostssl all all 127.0.0.1/32 scram-sha-256\nlocal all all scram-sha-256\n');
  await postgres.start({ ssl: 'on', unix_socket_directories: postgres.folder });
  for (const [host, query, expected] of [
    ['127.0.0.1', '', /^opened/],
    ['127.0.0.1', 'sslmode=disable', /no encryption.*sslmode/],
    ['127.0.0.1', 'sslmode=require&channel_binding=require', /^opened/],
    ['127.0.0.1', `sslmode=no-verify&sslrootcert=${other}`, /^opened/],
    ['127.0.0.1', `sslmode=require&sslrootcert=${own}`, /^opened/],
    ['127.0.0.1', `sslmode=require&sslrootcert=${other}`, /self.signed.*sslrootcert/],
    ['127.0.0.1', `sslmode=verify-ca&sslrootcert=${own}`, /^opened/],
    ['127.0.0.1', 'sslmode=verify-ca', /give your provider's file/],
    ['127.0.0.1', `sslmode=verify-full&sslrootcert=${own}`, /does not match.*sslmode/],
    ['localhost', `sslmode=verify-full&sslrootcert=${own}`, /^opened/],
    ['localhost', 'sslmode=verify-full', /self.signed/],
    ['localhost', 'sslrootcert=system', /self.signed/],
    ['localhost', `sslrootcert=${own}.missing`, /sslrootcert.*cannot be read/],
    ['localhost', 'sslmode=yes', /must be one of/],
  ]) {
    expect(await outcome(`${postgres.url.replace('127.0.0.1', host)}?${query}`), query).toMatch(expected);
  }
  const socket = `host=${postgres.folder}&port=${new URL(postgres.url).port}`;
  expect(await outcome(`postgresql://postgres:hunter2@/postgres?${socket}`)).toBe('opened');
});

postgresTest('a client certificate stands for the password, and each mistake with one is named', async () => {
  const [postgres, folder] = [await startPostgres({ fsync: 'off' }), tempFolder()];
  const [own, client, other] = ['own', 'client', 'other'].map((name) => certify(folder, name, 'IP:127.0.0.1'));
  openssl(folder, 'rsa -in client.key -aes256 -passout pass:hunter4 -out client.locked');
  await postgres.stop();
  for (const [name, path] of [
    ['server.crt', own],
    ['server.key', `${own}.key`],
    ['clients.crt', client],
  ])
    postgres.write(name, readFileSync(path, 'utf8'));
  postgres.write('pg_hba.conf', 'hostssl all all 127.0.0.1/32 cert\n');
  await postgres.start({ ssl: 'on', ssl_ca_file: 'clients.crt' });
  const url = `${postgres.url.replace(':hunter2', '')}?sslmode=verify-full&sslrootcert=${own}`;
  for (const [query, expected] of [
    [`sslcert=${client}&sslkey=${client}.key`, /^opened/],
    [`sslcert=${client}&sslkey=${client}.locked&sslpassword=hunter4`, /^opened/],
    ['', /requires a valid client certificate.*sslcert and sslkey/],
    [`sslcert=${other}&sslkey=${other}.key`, /sslcert and sslkey/],
    [`sslcert=${client}`, /sslcert and sslkey.*both/],
    [`sslkey=${client}.key`, /sslcert and sslkey.*both/],
    [`sslcert=${client}&sslkey=${other}.key`, /mismatch.*sslcert and sslkey/],
    [`sslcert=${client}&sslkey=${client}.locked`, /sslpassword/],
    [`sslcert=${client}&sslkey=${client}.locked&sslpassword=hunter5`, /sslpassword/],
    [`sslcert=${client}&sslkey=${client}.missing`, /sslkey.*cannot be read/],
  ]) {
    expect(await outcome(`${url}&${query}`), query).toMatch(expected);
  }
  const env = { PGSSLMODE: 'verify-full', PGSSLROOTCERT: own, PGSSLCERT: client, PGSSLKEY: `${client}.key` };
  const doctor = (more) => run(folder, { STORE_URL: url.split('?')[0], ...env, ...more }, 'doctor');
  expect(await doctor()).toMatch(/ok +Store/);
  expect(await doctor({ PGSSLROOTCERT: other })).toMatch(/FAIL +Store .*self.signed/);
});

postgresTest('the password is taken from the address or PGPASSWORD, and no command prints it', async () => {
  const [postgres, password] = [await startPostgres({ fsync: 'off' }), 'hunter+a/b=c@d'];
  await postgres.query(`CREATE ROLE bot SUPERUSER LOGIN PASSWORD '${password}'`);
  const bare = postgres.url.replace('postgres:hunter2', 'bot');
  const holding = (text) => bare.replace('bot', `bot:${encodeURIComponent(text)}`);
  const s = await emptyServer({ settings: { STORE_URL: holding(password) } });
  const printed = async (env, ...args) => {
    const output = await run(s.folder, { ...s.env, LOG_LEVEL: 'debug', ...env }, ...args);
    expect(output, args.join()).not.toContain('hunter');
    return output;
  };
  const bot = await s.spawn({ STORE_URL: bare, PGPASSWORD: password, LOG_LEVEL: 'debug' });
  await (await s.begin()).until(publicOf);
  expect([await bot.kill('SIGTERM'), bot.output]).toEqual([0, expect.not.stringContaining('hunter')]);
  expect(await printed({ PGPASSWORD: 'hunter3' }, 'backup', 'copy')).toContain('is backed up');

  expect(await outcome(`${bare}?password=hunter+a/b=c%40d`)).toBe('opened');
  expect(await printed({ STORE_URL: bare }, 'doctor')).toMatch(/FAIL +Store .*asks for a password.*PGPASSWORD.*\.env/);
  for (const args of [[], ['doctor'], ['backup', 'copy'], ['restore', 'copy'], ['erase', s.ann.id]])
    expect(await printed({ STORE_URL: holding('hunter3') }, ...args)).toContain('authentication failed');
  expect(await printed({ STORE_URL: bare, PGPASSWORD: 'hunter3' })).toContain('authentication failed');
});

redisTest('QUEUE_URL joins a bot whose store is not Redis to a worker, and doctor checks it', async () => {
  const redis = await startRedis();
  const settings = { QUEUE_URL: redis.url };
  const s = await emptyServer({ settings });
  const worker = spawnCli(s.folder, settings, ['worker']);
  await Promise.all([s.start(), worker.says('worker is serving Redis at')]);
  await s.command(s.ann, 'maze start');
  await s.resign(s.ann);
  await (await s.command(s.ann, 'game replay')).until(publicOf, 60_000);
  await worker.says('A job was finished');
  expect(await run(s.folder, settings, 'doctor')).toMatch(/ok +Queue/);
  await redis.kill();
  expect(await run(s.folder, settings, 'doctor')).toMatch(/FAIL +Queue .*password in QUEUE_URL/);
});

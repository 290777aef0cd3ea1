import { type ChildProcess, execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { promisify } from 'node:util';
import { Client } from 'pg';
import { freePort } from './free-port.js';

const DEBIAN = '/usr/lib/postgresql';
const PASSWORD = 'hunter2';
const STARTS = 50;

const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];

/** The folder of PostgreSQL's programs, if they are installed. Debian keeps them off the PATH. */
export const POSTGRES_BIN: string | undefined = [
  ...versions.map((version) => join(DEBIAN, version, 'bin')),
  ...(process.env.PATH ?? '').split(delimiter),
].find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));

export interface PostgresServer {
  /** Its `postgres` database, as the superuser. */
  readonly url: string;
  /** Its data folder. */
  readonly folder: string;
  /** Starts it again, with these settings on top of the first ones. */
  start(settings?: Record<string, string>): Promise<void>;
  /** Ends every connection, and shuts down in order. */
  stop(): Promise<void>;
  /** Ends it without a checkpoint, so that the next start must recover from the log. */
  kill(): Promise<void>;
  /** Runs SQL, as an administrator would. */
  query<Row>(sql: string, values?: unknown[], database?: string): Promise<Row[]>;
  /** Writes a file in its data folder that only the server may read. */
  write(name: string, text: string): void;
  /** Ends it and deletes its files. */
  remove(): Promise<void>;
}

/** A real server in a temporary folder, on a free port of the loopback. */
export async function launchPostgres(settings: Record<string, string> = {}): Promise<PostgresServer> {
  if (!POSTGRES_BIN) throw new Error('PostgreSQL is not installed: on Debian, run apt-get install postgresql.');
  const bin = POSTGRES_BIN;
  const [home, port, owner] = [mkdtempSync(join(tmpdir(), 'tourelle-pg-')), await freePort(), unprivileged()];
  const folder = join(home, 'data');
  const options = { ...owner, cwd: home, env: { LC_ALL: 'C' } };
  const address = `postgres://postgres:${PASSWORD}@127.0.0.1:${port}`;
  let child: ChildProcess | undefined;

  function write(path: string, text: string): void {
    writeFileSync(path, text, { mode: 0o600 });
    if (owner) chownSync(path, owner.uid, owner.gid);
  }

  async function end(signal: NodeJS.Signals): Promise<void> {
    if (!child || child.exitCode !== null || child.signalCode !== null) return;
    child.kill(signal);
    await once(child, 'exit');
  }
  const endWithProcess = (): void => void child?.kill('SIGQUIT');

  const server: PostgresServer = {
    url: `${address}/postgres`,
    folder,
    stop: () => end('SIGINT'),
    kill: () => end('SIGQUIT'),
    write: (name, text) => write(join(folder, name), text),

    async start(more = {}) {
      const all = { listen_addresses: '127.0.0.1', port, unix_socket_directories: '', ...settings, ...more };
      const flags = Object.entries(all).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
      for (let tries = 1; ; tries++) {
        child = spawn(join(bin, 'postgres'), ['-D', folder, ...flags], options);
        const complaint = await whyNotReady(child);
        if (complaint === undefined) return;
        // While it is down, an outgoing connection can be given its port for a moment.
        if (tries === STARTS || !complaint.includes('already in use'))
          throw new Error(`PostgreSQL did not start: ${complaint}`);
        await delay(100);
      }
    },

    async query(sql, values, database = 'postgres') {
      const client = new Client({ connectionString: `${address}/${database}`, ssl: false });
      await client.on('error', () => undefined).connect();
      try {
        return (await client.query(sql, values)).rows;
      } finally {
        await client.end();
      }
    },

    async remove() {
      await server.kill();
      process.off('exit', endWithProcess);
      rmSync(home, { recursive: true, force: true });
    },
  };

  process.on('exit', endWithProcess);
  try {
    if (owner) chownSync(home, owner.uid, owner.gid);
    write(join(home, 'password'), PASSWORD);
    const flags = ['-U', 'postgres', '--pwfile=password', '-A', 'scram-sha-256', '-E', 'UTF8', '--no-sync'];
    await promisify(execFile)(join(bin, 'initdb'), ['-D', folder, ...flags], options);
    await server.start();
    return server;
  } catch (error) {
    await server.remove();
    throw error;
  }
}

function whyNotReady(child: ChildProcess): Promise<string | undefined> {
  let output = '';
  return new Promise((resolve, reject) => {
    const read = (chunk: Buffer): void => {
      output += chunk;
      if (!/ready to accept (read.only )?connections/.test(output)) return;
      child.stderr?.off('data', read).resume();
      resolve(undefined);
    };
    child.stderr?.on('data', read);
    child.on('error', reject).on('close', () => resolve(output));
  });
}

/** PostgreSQL refuses to run as root. */
function unprivileged(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(spawnSync('id', [flag, 'nobody'], { encoding: 'utf8' }).stdout);
  return { uid: id('-u'), gid: id('-g') };
}

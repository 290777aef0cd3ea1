import { setTimeout as delay } from 'node:timers/promises';
import { Client } from 'pg';
import { openPostgres } from '../../src/store/backends/postgres.js';
import { launchPostgres } from '../postgres-server.js';
import type { Database } from './database.js';

const PATIENCE_MS = 60_000;
const FILL = `
CREATE OR REPLACE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
CREATE TRIGGER full_disk AFTER INSERT OR UPDATE ON tourelle.records FOR EACH ROW EXECUTE FUNCTION refuse()`;

/** The run's own reads wait for a restart to end. */
function patient<Values extends unknown[], Answer>(read: (...values: Values) => Promise<Answer>): typeof read {
  return async (...values) => {
    for (const until = Date.now() + PATIENCE_MS; ; await delay(50)) {
      try {
        return await read(...values);
      } catch (error) {
        if (Date.now() > until) throw error;
      }
    }
  };
}

/** A real server of the run's own, with its default settings. */
export async function postgresIn(): Promise<Database> {
  const server = await launchPostgres();
  const backend = await openPostgres(server.url);
  return {
    url: server.url,
    backend: { ...backend, get: patient(backend.get), range: patient(backend.range), keys: patient(backend.keys) },

    async lock() {
      const administrator = new Client({ connectionString: server.url, ssl: false });
      await administrator.connect();
      await administrator.query('BEGIN; LOCK tourelle.records IN EXCLUSIVE MODE');
      return () => administrator.end();
    },

    async fill() {
      await server.query(FILL);
      return () => server.query('DROP TRIGGER full_disk ON tourelle.records');
    },

    async halt(crash) {
      await (crash ? server.kill() : server.stop());
      return () => server.start();
    },

    async close() {
      await backend.close();
      await server.remove();
    },
  };
}

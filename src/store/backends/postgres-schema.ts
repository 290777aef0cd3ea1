import { HostError } from '../../host-error.js';
import type { Query } from './postgres-connection.js';

/** SQL_ASCII converts nothing, so it too gives back what it was given. */
const ENCODINGS = ['UTF8', 'SQL_ASCII'];

// One text is one transaction. IF NOT EXISTS alone fails when two processes start at once, hence the lock.
// The schema is our own, since some hosts publish the tables of `public` on the web.
const SET_UP = `
SET TRANSACTION ISOLATION LEVEL READ COMMITTED;
SELECT pg_advisory_xact_lock(hashtext('tourelle set-up'));
DO $set_up$ BEGIN
  IF NOT EXISTS (SELECT FROM pg_namespace WHERE nspname = 'tourelle') THEN CREATE SCHEMA tourelle; END IF;
END $set_up$;

CREATE TABLE IF NOT EXISTS tourelle.records (key text COLLATE "C" PRIMARY KEY, value text NOT NULL, wake_at float8);
CREATE INDEX IF NOT EXISTS records_wake ON tourelle.records (wake_at) WHERE wake_at IS NOT NULL;
-- The planner would keep samples of records, which an erasure does not reach.
ALTER TABLE tourelle.records ALTER value SET STATISTICS 0;
-- Years of finished games never change, so a share of the whole table would put off the cleaning for months.
ALTER TABLE tourelle.records SET (autovacuum_vacuum_scale_factor = 0.01, autovacuum_vacuum_threshold = 1000);
CREATE TABLE IF NOT EXISTS tourelle.claims (id text COLLATE "C" PRIMARY KEY, expires timestamptz NOT NULL);

-- Each step compares and writes under the lock of its row. A key that must stay absent is held by inserting it.
CREATE OR REPLACE FUNCTION tourelle.swap(keys text[], olds text[], news text[], wakes float8[]) RETURNS boolean
LANGUAGE plpgsql SET lock_timeout = '4s' SET enable_seqscan = off AS $swap$
BEGIN
  FOR i IN 1 .. cardinality(keys) LOOP
    IF olds[i] IS NULL THEN
      INSERT INTO tourelle.records VALUES (keys[i], coalesce(news[i], ''), wakes[i]) ON CONFLICT DO NOTHING;
    ELSIF news[i] IS NOT NULL THEN
      UPDATE tourelle.records SET value = news[i], wake_at = wakes[i] WHERE key = keys[i] AND value = olds[i];
    END IF;
    IF news[i] IS NULL AND (olds[i] IS NOT NULL OR FOUND) THEN
      DELETE FROM tourelle.records WHERE key = keys[i] AND value = coalesce(olds[i], '');
    END IF;
    IF NOT FOUND THEN RAISE serialization_failure; END IF;
  END LOOP;
  RETURN true;
EXCEPTION WHEN serialization_failure OR deadlock_detected THEN
  RETURN false;
END $swap$`;

const STATE = `
SELECT current_setting('server_encoding') AS encoding, (
  SELECT count(*) = 3 FROM (
    SELECT relnamespace, relname FROM pg_class WHERE relname IN ('records', 'claims')
    UNION ALL SELECT pronamespace, proname FROM pg_proc WHERE proname = 'swap'
  ) AS parts JOIN pg_namespace ON pg_namespace.oid = relnamespace WHERE nspname = 'tourelle'
) AS ready`;

/** Writes only if something is missing, so that a standby can be opened for a backup. */
export async function setUp(query: Query): Promise<void> {
  const [state] = await query<{ encoding: string; ready: boolean }>(STATE);
  if (state && !ENCODINGS.includes(state.encoding)) {
    throw new HostError(
      `The database in STORE_URL is encoded in ${state.encoding}, which cannot hold every name: use one made with CREATE DATABASE tourelle ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0.`,
    );
  }
  if (!state?.ready) await query(SET_UP);
  // A user without rights learns it now, and not at the first move.
  await query('SELECT FROM tourelle.records LIMIT 0');
}

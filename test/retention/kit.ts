import { expect } from 'vitest';
import { MATCHES } from '../../src/manager/match/record.js';
import { RETENTION } from '../../src/manager/results/retention.js';
import { MINUTE } from '../../src/manager/time.js';
import { entriesOf } from '../upgrade/release.js';

/** The keys that hold a match's id, and those of the records that do. */
export async function tracesOf({ backend }, { id }) {
  return (await entriesOf(backend)).filter((entry) => entry.join().includes(id)).map(([key]) => key);
}

export const isKept = (s, { place, id }) => s.store.has([MATCHES.name, place.guildId, id].join('/'));

export async function passIsOver({ store, clock }) {
  const wait = async () => (await store.get(RETENTION, ['matches'])).dueAt - clock.now();
  await expect.poll(wait, { timeout: 20_000, interval: 10 }).toBeGreaterThan(30 * MINUTE);
}

/** Moves the clock by an hour or more, and waits for the bot's pass. */
export async function later(s, milliseconds) {
  await passIsOver(s);
  await s.pass(milliseconds);
  await passIsOver(s);
}

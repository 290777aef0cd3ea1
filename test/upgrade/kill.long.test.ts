import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { StandIn } from '../../src/playground/standin/index.js';
import { spawnCli, tempFolder } from '../support/server.js';
import { connect, ENTRIES, entriesOf, fromBackup, LONG_KINDS, MANIFEST } from './release.js';

const SERVERS = 100;
const KILLS = 25;
const REJECTED = 'Discord rejected DISCORD_TOKEN';

/** The release's main server, many times over. */
function largeBackup() {
  const [{ id }] = MANIFEST.guilds;
  const own = ENTRIES.filter(([key]) => key.includes(id)).map((entry) => JSON.stringify(entry));
  const lines = Array.from({ length: SERVERS }, (_, index) =>
    own.map((line) => line.replaceAll(id, String(BigInt(id) + BigInt(index)))),
  ).flat();
  const file = join(tempFolder(), 'large.jsonl');
  writeFileSync(file, ['{"tourelleBackup":1}', ...lines, `{"lines":${lines.length}}`].join('\n'));
  return { file, keys: lines.map((line) => JSON.parse(line)[0]) };
}

/** The bot migrates before it connects. With a wrong token it does nothing more, so the stores can be compared. */
async function starter() {
  const discord = await StandIn.start();
  onTestFinished(() => discord.close());
  return ({ folder, env }) =>
    spawnCli(folder, { ...env, DISCORD_TOKEN: 'standin.wrong', DISCORD_API_URL: discord.apiUrl });
}

async function migrateFully(run) {
  expect(await run.exited).toBe(1);
  expect(run.output).toContain(REJECTED);
}

for (const { kind, test } of LONG_KINDS) {
  test(`${kind}: a migration killed ${KILLS} times, and two run at once, end as an uninterrupted one does`, async () => {
    const start = await starter();
    const { file, keys } = largeBackup();
    const oldKeys = keys.filter((key) => /^(archive|table)\//.test(key)).sort();
    const untouched = await fromBackup(kind, file);
    await migrateFully(start(untouched));
    const expected = await entriesOf(await connect(untouched));
    expect(expected.filter(([key]) => /(^|\/)(archive|table)\//.test(key))).toEqual([]);

    const killed = await fromBackup(kind, file);
    const backend = await connect(killed);
    let left = oldKeys;
    for (let kill = 0; kill < KILLS; kill++) {
      // Whatever order the migration takes, the kill follows a commit of this run.
      const watched = left.filter((_, index) => index % 20 === 0);
      const goneOf = async (some) => {
        const texts = await Promise.all(some.map((key) => backend.get(key)));
        return new Set(some.filter((_, index) => texts[index] === undefined));
      };
      const enough = Math.max(1, Math.floor(watched.length / (2 * (KILLS - kill) + 4)));
      const run = start(killed);
      await expect
        .poll(async () => (await goneOf(watched)).size, { interval: 1, timeout: 120_000 })
        .toBeGreaterThanOrEqual(enough);
      await run.kill();
      const gone = await goneOf(left);
      left = left.filter((key) => !gone.has(key));
      expect(left.length, 'the kill came before the end').toBeGreaterThan(0);
    }
    await migrateFully(start(killed));
    expect(await entriesOf(backend)).toEqual(expected);

    const shared = await fromBackup(kind, file);
    const runs = [start(shared), start(shared)];
    expect(await Promise.all(runs.map(({ exited }) => exited))).toEqual([1, 1]);
    // An SQLite file admits one bot at a time.
    const admitted = runs.filter(({ output }) => kind !== 'sqlite' || !output.includes('is already running'));
    expect(admitted).not.toEqual([]);
    await Promise.all(admitted.map(migrateFully));
    expect(await entriesOf(await connect(shared))).toEqual(expected);
  }, 900_000);
}

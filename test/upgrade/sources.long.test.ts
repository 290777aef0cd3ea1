import { expect } from 'vitest';
import { spawnCli } from '../support/server.js';
import { testControls } from './controls.js';
import { testPending } from './pending.js';
import { connect, entriesOf, LONG_SOURCES, migrated, SOURCES } from './release.js';

// The quick tests do the same with the SQLite file.
for (const source of SOURCES.slice(1)) {
  testControls(source);
  testPending(source);
}

for (const source of LONG_SOURCES) {
  source.test(`${source.name}: tourelle doctor passes before and after, and changes nothing`, async () => {
    const store = await source.load();
    const backend = await connect(store);
    for (const step of [entriesOf, migrated]) {
      const entries = await step(backend);
      const run = spawnCli(store.folder, store.env, ['doctor']);
      expect(await run.exited, run.output).toBe(0);
      expect(run.output).toContain(`holds ${entries.length} records, all readable`);
      expect(await entriesOf(backend)).toEqual(entries);
    }
  });
}

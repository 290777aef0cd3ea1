import { format, parse, resolve } from 'node:path';
import type { Config } from '../config.js';
import { loadBackend } from '../drawing/backend.js';
import { HostError } from '../host-error.js';
import type { Log } from '../log.js';
import { lockStore } from '../store/backends/open.js';
import { findMisplacedToken, whyNoToken } from './no-token.js';
import { configure, loadLibrary, runService, type Service } from './process.js';
import { wipedDiskWarning } from './wiped-disk.js';

export function host(): Promise<never> {
  const config = configure();
  if (config.token === undefined && config.production) throw new HostError(whyNoToken(process.env, process.cwd()));
  return runService(config, (log) => {
    // Now, so that a back end that cannot load stops the start and not a first picture.
    loadBackend();
    return config.token === undefined ? playground(config, log) : bot(config, log);
  });
}

async function bot(config: Config, log: Log): Promise<Service> {
  warn(wipedDiskWarning(config.store, process.env));
  const { startBot } = await import('../bot.js');
  const monitor =
    config.port === undefined ? undefined : await (await import('../monitor.js')).startMonitor(config.port);
  await lockStore(config.store);
  const started = await startBot(config, { log, monitor, library: await loadLibrary(config) });
  console.log(`Tourelle is online as ${started.name}.\nInvite it to a server: ${started.inviteUrl}`);
  return { failure: started.failure, stop: () => started.stop().then(() => monitor?.close()) };
}

async function playground(config: Config, log: Log): Promise<Service> {
  warn(findMisplacedToken(process.env, process.cwd()));
  // Never the real store: the playground would take that bot's reminders and announcements for its own.
  const { dir, name } = parse(config.store.kind === 'sqlite' ? config.store.path : resolve('data/tourelle.sqlite'));
  const path = format({ dir, name, ext: '.playground.sqlite' });
  const { startPlayground } = await import('../playground/start.js');
  const store = { kind: 'sqlite', path } as const;
  await lockStore(store);
  const started = await startPlayground({ ...config, shards: undefined, store }, log, await loadLibrary(config));
  console.log(
    `There is no DISCORD_TOKEN, so this is the playground. Its games are kept in ${path}.\nOpen ${started.url}`,
  );
  return started;
}

/** Not through the log, whose level could hide it. */
function warn(warning: string | undefined): void {
  if (warning) console.warn(warning);
}

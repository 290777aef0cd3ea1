import { format, parse, resolve } from 'node:path';
import type { Config } from '../config.js';
import { HostError } from '../host-error.js';
import type { Log } from '../log.js';
import { configure, runService, type Service } from './process.js';

export const NO_TOKEN =
  "No bot token was found: put DISCORD_TOKEN= and your bot's token in a .env file in this folder (docs/hosting.md shows where to get one).";

export function host(): Promise<never> {
  const config = configure();
  if (config.token === undefined && config.production) throw new HostError(NO_TOKEN);
  return runService(config, (log) => (config.token === undefined ? playground(config, log) : bot(config, log)));
}

async function bot(config: Config, log: Log): Promise<Service> {
  const { startBot } = await import('../bot.js');
  const monitor =
    config.port === undefined ? undefined : await (await import('../monitor.js')).startMonitor(config.port);
  const started = await startBot(config, { log, monitor });
  console.log(`Tourelle is online as ${started.name}.\nInvite it to a server: ${started.inviteUrl}`);
  return { failure: started.failure, stop: () => started.stop().then(() => monitor?.close()) };
}

async function playground(config: Config, log: Log): Promise<Service> {
  // Never the real store: the playground would take that bot's reminders and announcements for its own.
  const { dir, name } = parse(config.store.kind === 'sqlite' ? config.store.path : resolve('data/tourelle.sqlite'));
  const path = format({ dir, name, ext: '.playground.sqlite' });
  const { startPlayground } = await import('../playground/start.js');
  const started = await startPlayground({ ...config, shards: undefined, store: { kind: 'sqlite', path } }, log);
  console.log(
    `There is no DISCORD_TOKEN, so this is the playground. Its games are kept in ${path}.\nOpen ${started.url}`,
  );
  return started;
}

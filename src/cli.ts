#!/usr/bin/env node
import { Command } from 'commander';
import { type Config, loadConfig, SETTING_NAMES } from './config.js';
import { HostError } from './host-error.js';
import { createLog, type Log } from './log.js';
import { packageVersion } from './package.js';

const STOP_TIMEOUT_MS = 20_000;
const NO_TOKEN =
  "No bot token was found: copy .env.example to .env and paste your bot's token after DISCORD_TOKEN= (docs/hosting.md shows where to get one).";

async function host(): Promise<void> {
  const config = loadConfig(process.env, process.cwd());
  if (config.token === undefined) throw new HostError(NO_TOKEN);
  const log = createLog(config.logLevel, { secrets: [config.token] });
  process.on('unhandledRejection', (err) => log.error({ err }, 'Unhandled rejection'));
  // Node's own report would print every field of the error, tokens included.
  process.on('uncaughtException', (err) => fail(err, log));
  await serve(config, log).catch((error: unknown) => fail(error, log));
}

async function serve(config: Config, log: Log): Promise<void> {
  // The canvas module picks its back end from the environment, so this comes before the import.
  if (config.canvasBackend) process.env.CANVAS_BACKEND = config.canvasBackend;
  else delete process.env.CANVAS_BACKEND;
  // Until the bot is online there is nothing to finish.
  let onSignal: () => void = () => process.exit(0);
  // The listeners stay: under npm, one Ctrl+C arrives twice.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => onSignal());

  const { startBot } = await import('./bot.js');
  const bot = await startBot(config, { log });
  console.log(`Tourelle is online as ${bot.name}.\nInvite it to a server: ${bot.inviteUrl}`);

  await new Promise<void>((resolve) => {
    onSignal = resolve;
  });
  setTimeout(() => fail(new Error(`Still not stopped after ${STOP_TIMEOUT_MS} ms`), log), STOP_TIMEOUT_MS);
  await bot.stop();
  process.exit(0);
}

function fail(error: unknown, log: Log): never {
  if (error instanceof HostError) {
    if (error.cause) log.debug({ err: error.cause }, 'Cause of the failure');
    console.error(error.message);
  } else {
    // Even a silent log says why the process ended.
    log.level = 'fatal';
    log.fatal({ err: error }, 'Tourelle stopped on an unexpected error');
  }
  process.exit(1);
}

await new Command('tourelle')
  .description('Hosts turn-based games on Discord.')
  .version(packageVersion())
  .addHelpText(
    'after',
    `\nSettings come from the environment, or from .env in this folder:\n  ${SETTING_NAMES.join(', ')}`,
  )
  .action(host)
  .parseAsync()
  .catch((error: unknown) => fail(error, createLog('fatal')));

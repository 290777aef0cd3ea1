#!/usr/bin/env node
import { Command } from 'commander';
import { fail } from './cli/process.js';
import { SETTING_NAMES } from './config.js';
import { createLog } from './log.js';
import { packageVersion } from './package.js';

// Each action loads its own code, so that --help is quick and doctor runs even where a native module is broken.
const program = new Command('tourelle')
  .description('Hosts turn-based games on Discord. With no DISCORD_TOKEN, it opens a playground in your browser.')
  .version(packageVersion())
  .showHelpAfterError('Run tourelle --help to see the commands.')
  .addHelpText(
    'after',
    `\nSettings come from the environment, or from .env in this folder:\n  ${SETTING_NAMES.join(', ')}`,
  )
  .action(async () => (await import('./cli/host.js')).host());

program
  .command('doctor')
  .description('check the settings, store, pictures, token and commands, and say how to mend each')
  .action(async () => (await import('./cli/doctor.js')).doctor());

await program.parseAsync().catch((error: unknown) => fail(error, createLog('fatal')));

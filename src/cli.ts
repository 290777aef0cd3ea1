#!/usr/bin/env node
import { Command, InvalidArgumentError, Option } from 'commander';
import { MAX_PEOPLES, TURNS } from './beans/engine/constants.js';
import { SIZES } from './beans/engine/contract.js';
import { MAX_LEAGUE_ENTRANTS } from './beans/league/table.js';
import { type BeansOptions, MAX_SEEDS } from './cli/beans/options.js';
import type { CheckFlags } from './cli/check.js';
import type { EraseOptions } from './cli/erase.js';
import { fail } from './cli/process.js';
import { SETTING_NAMES } from './config.js';
import { createLog } from './log.js';
import { packageVersion } from './package.js';

const MAX_LOCAL_TURNS = 10 * TURNS;
const MAX_CORES = 1024;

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

program
  .command('new')
  .description('write a small working game to a new folder, to make your own from')
  .argument('<name>', 'of the folder, the game and its command, such as my-game')
  .action(async (name: string) => (await import('./cli/new.js')).newCommand(name));

program
  .command('check')
  .description('run the shared tests on a game: legal moves, secrets, replay and Discord’s limits')
  .argument('<path>', 'a folder or a package, whose code is run')
  .option('--seed <texts...>', 'play these seeds instead of the usual twelve')
  .action(async (path: string, flags: CheckFlags) => (await import('./cli/check.js')).checkCommand(path, flags));

program
  .command('backup')
  .description('copy the store into a file, even while the bot runs')
  .argument('<file>')
  .action(async (file: string) => (await import('./cli/backup.js')).backupCommand(file));

program
  .command('restore')
  .description('load a backup into an empty store: SQLite, PostgreSQL or Redis')
  .argument('<file>')
  .action(async (file: string) => (await import('./cli/backup.js')).restoreCommand(file));

program
  .command('erase')
  .description('delete a member’s data, as /privacy delete does, even while the bot runs')
  .argument('<user-id>')
  .option('--damaged', 'also remove, whole, the records that name them and cannot be read')
  .action(async (id: string, options: EraseOptions) => (await import('./cli/erase.js')).eraseCommand(id, options));

program
  .command('worker')
  .description('run Beans matches and replays for the bots that share this Redis')
  .action(async () => (await import('./cli/worker.js')).worker());

program
  .command('beans')
  .description('play a match of Beans between programs, or many seeds, or a league')
  .argument('<files...>', `up to ${MAX_PEOPLES} programs; starter and house are built in, and one alone plays house`)
  .option('--seed <text>', 'the same seed and programs give the same match (default: a fresh one)')
  .addOption(new Option('--size <size>', 'the map').choices(SIZES).default('small'))
  .option('--turns <n>', `from 1 to ${MAX_LOCAL_TURNS}`, upTo(MAX_LOCAL_TURNS), TURNS)
  .option('--gif <file>', 'save the film of the match')
  .option('--html <file>', 'save a page that replays the match turn by turn, with the logs')
  .option('--json', 'print the result as JSON, with the logs of a single match')
  .option(
    '--seeds <n>',
    `play up to ${MAX_SEEDS} seeds, and say whether the first program is the better`,
    upTo(MAX_SEEDS),
  )
  .option(
    '--league',
    `play every pair of up to ${MAX_LEAGUE_ENTRANTS} programs from both sides; a folder gives its programs`,
  )
  .option('--csv <file>', 'save the results of --seeds or --league for a spreadsheet')
  .option('--cores <n>', 'play at most this many matches at once (default: one for each core)', upTo(MAX_CORES))
  .showHelpAfterError('Run tourelle beans --help to see the options.')
  .action(async (files: string[], options: BeansOptions) =>
    (await import('./cli/beans/index.js')).beans(files, options),
  );

function upTo(most: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (Number.isInteger(number) && number >= 1 && number <= most) return number;
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

await program.parseAsync().catch((error: unknown) => fail(error, createLog('fatal')));

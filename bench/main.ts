import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { Argument, Command, Option } from 'commander';
import { secretSeed } from '../src/sdk/random.js';
import { parseCount } from './parse-count.js';
import { meetsTarget, type Row, type Run, STORE_KINDS, type Suite } from './suite.js';

const SUITES = readdirSync(new URL('suites', import.meta.url))
  .filter((file) => file.endsWith('.js'))
  .map((file) => basename(file, '.js'));

function line(row: Row): string {
  const { measure, value, unit, interval, atLeast, atMost, detail } = row;
  const figure = (number: number): string =>
    Math.abs(number) >= 1000 ? number.toFixed(0) : String(Number(number.toPrecision(4)));
  const range = interval ? ` (${interval.map(figure).join('–')})` : '';
  const met = meetsTarget(row);
  const target =
    met === undefined ? '' : `${atLeast === undefined ? `≤ ${atMost}` : `≥ ${atLeast}`} ${met ? 'met' : 'MISSED'}`;
  return `| ${measure.padEnd(52)} | ${`${figure(value)} ${unit}${range}`.padEnd(28)} | ${target.padEnd(13)} | ${detail} |`;
}

const program = new Command('npm run bench --')
  .description('Measures strength and speed. A missed target is reported, and is not an error.')
  .addArgument(new Argument('[suites...]', 'which to run; all by default').choices(SUITES))
  .option('--full', 'the long run that gives the documented figures', false)
  .option('--json', 'print the rows as JSON', false)
  .option('--seed <text>', 'repeat an earlier run')
  .addOption(new Option('--store <kind>', 'the database of the fault run').choices(STORE_KINDS).default('sqlite'))
  .option('--kills <number>', 'how many times the fault run kills the bot', parseCount)
  .option('--matches <number>', 'how many finished matches the archive suite stores', parseCount)
  .option('--rival <folder>', "a built checkout of another commit, to play against its Blox 'hard'")
  .parse();
type Options = Omit<Run, 'seed'> & { json: boolean; seed?: string };
const { full, json, store, kills, matches, rival, seed = secretSeed().slice(0, 8) } = program.opts<Options>();

const rows: object[] = [];
if (!json) console.log(`Seed ${seed}\n\n| Measure | Result (95% interval) | Target | Detail |\n|---|---|---|---|`);
const chosen = SUITES.filter((suite) => program.args.length === 0 || program.args.includes(suite));
// `beans` reads this process's peak memory, so it goes first.
for (const name of chosen.sort((one, other) => Number(other === 'beans') - Number(one === 'beans'))) {
  const { default: suite } = (await import(`./suites/${name}.js`)) as { default: Suite };
  for await (const row of suite({ full, seed, store, kills, matches, rival })) {
    rows.push({ suite: name, ...row, met: meetsTarget(row) });
    if (!json) console.log(line(row));
  }
}
if (json) console.log(JSON.stringify({ seed, full, rows }, null, 2));

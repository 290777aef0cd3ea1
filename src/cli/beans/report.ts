import type { Estimate } from '../../beans/league/statistics.js';
import { csvBytes } from '../../csv.js';
import type { BatchOptions } from './batch.js';
import { save } from './output.js';
import { escapeControls, oneLine } from './terminal.js';

export interface Report {
  readonly text: readonly string[];
  readonly json: object;
  readonly csv: (string | number)[][];
}

/** It is printed first, so that a full disk does not lose it. */
export function publish(report: Report, { seed, size, turns, json, csv }: BatchOptions): void {
  const asJson = (): string => escapeControls(JSON.stringify({ seed, size, turns, ...report.json }, null, 2));
  console.log(json ? asJson() : report.text.map(oneLine).join('\n'));
  if (csv === undefined) return;
  save(csv, csvBytes(report.csv), `play again with --seed ${seed}`);
  console.error(`The results are in ${csv}.`);
}

/** The last column is left ragged: it is for names, which may be of any width and direction. */
export function columns(rows: readonly (readonly (string | number)[])[]): string[] {
  const width = (column: number): number => Math.max(...rows.map((row) => String(row[column]).length));
  return rows.map((row) =>
    row.map((cell, column) => (column === row.length - 1 ? cell : String(cell).padStart(width(column)))).join('  '),
  );
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

export function inBeans(estimate: Estimate): string {
  return withInterval(estimate, (value) => value.toFixed(1));
}

export function inPercent(estimate: Estimate): string {
  return withInterval(estimate, (value) => `${Math.round(100 * value)}%`);
}

function withInterval({ value, interval }: Estimate, write: (value: number) => string): string {
  return interval ? `${write(value)} (${interval.map(write).join(' to ')})` : write(value);
}

export function conditions({ seed, seeds, size, turns }: BatchOptions): string {
  const which =
    seeds === undefined ? `Seed ${seed}` : seeds === 1 ? `Seed ${seed}-1` : `Seeds ${seed}-1 to ${seed}-${seeds}`;
  return `${which}, ${size} map, ${count(turns, 'turn')}`;
}

/** The command that plays one of the matches alone, with its logs. */
export function replayCommand(files: readonly string[], seed: string, { size, turns }: BatchOptions): string {
  const quoted = (word: string): string => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  return `tourelle beans ${files.map(quoted).join(' ')} --seed ${quoted(seed)} --size ${size} --turns ${turns}`;
}

import { pathToFileURL } from 'node:url';
import pTimeout from 'p-timeout';
import { accept, type Result, refuse } from '../result.js';
import type { Game } from '../sdk/contract.js';
import { findEntry } from './find.js';
import { shapeFault } from './shape.js';

const LOAD_MS = 30_000;

/** Loads a folder or a package, and so runs its code. A refusal is a sentence that names the cause. */
export async function loadGame(spec: string, cwd: string): Promise<Result<Game, string>> {
  const entry = findEntry(spec, cwd);
  if (!entry.ok) return entry;
  // Not before it is needed: the hook costs a thread, and slows every later import.
  await import('./register.js');
  try {
    const loading = import(/* @vite-ignore */ pathToFileURL(entry.value).href);
    const message = `it had not finished after ${LOAD_MS / 1000} seconds`;
    const { default: exported } = await pTimeout<{ default?: unknown }>(loading, { milliseconds: LOAD_MS, message });
    const fault = shapeFault(exported);
    return fault ? refuse(fault) : accept(exported as Game);
  } catch (error) {
    // Node keeps the place of a syntax error to itself.
    const hint = error instanceof SyntaxError ? ' Run node --check on its files to see the line.' : '';
    return refuse(`${entry.value} failed to load (${firstLine(error)}).${hint}`);
  }
}

export function firstLine(error: unknown): string {
  return String(error).split('\n')[0] ?? '';
}

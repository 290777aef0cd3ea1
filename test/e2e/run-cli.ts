import { spawnCli } from '../support/server.js';

/** Runs the `tourelle` command to its end. */
export async function runCli(folder, env, ...args) {
  const run = spawnCli(folder, env, args);
  return { code: await run.exited, output: run.output };
}

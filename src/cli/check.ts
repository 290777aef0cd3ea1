import { HostError } from '../host-error.js';
import { whyNotHosted } from '../library/hosted/index.js';
import { loadGame } from '../library/load.js';
import { CheckFailure } from '../sdk/check/failure.js';
import { checkGame } from '../sdk/check/index.js';

export interface CheckFlags {
  readonly seed?: readonly string[];
}

export async function checkCommand(path: string, { seed: seeds }: CheckFlags): Promise<never> {
  const loaded = await loadGame(path, process.cwd());
  if (!loaded.ok) throw new HostError(`${path} cannot be checked. ${loaded.refusal}`);
  const fault = whyNotHosted(loaded.value, []);
  if (fault) throw new HostError(`${path} could not be hosted. ${fault}`);
  try {
    const matches = checkGame(loaded.value, { seeds });
    const moves = matches.reduce((sum, match) => sum + match.moves.length, 0);
    console.log(`${loaded.value.id} passes the shared tests (matches: ${matches.length}, moves: ${moves}).`);
  } catch (error) {
    if (!(error instanceof CheckFailure)) throw error;
    throw new HostError(error.message);
  }
  // A game may have left a timer running.
  process.exit(0);
}

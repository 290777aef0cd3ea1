import { MAX_PEOPLES } from '../../beans/engine/constants.js';
import { HostError } from '../../host-error.js';
import { secretSeed } from '../../sdk/random.js';
import { playLeague } from './league.js';
import { playMatch } from './match.js';
import type { BeansOptions } from './options.js';
import { playSeeds } from './seeds.js';

const FOR_ONE_MATCH = ['gif', 'html'];
const FOR_MANY_MATCHES = ['csv', 'cores'];

export async function beans(files: readonly string[], options: BeansOptions): Promise<void> {
  try {
    await play(files, options);
  } catch (error) {
    // Exiting at once would cut short a long result that is still going down a pipe.
    await new Promise((resolve) => process.stdout.write('', resolve));
    throw error;
  }
}

function play(files: readonly string[], given: BeansOptions): Promise<void> {
  // A fresh seed starts with a letter, so that a CSV holds it with no apostrophe before it.
  const options = { ...given, seed: given.seed ?? `s${secretSeed().slice(0, 8)}` };
  requireCompatible(options);
  if (options.league) return playLeague(files, options);
  if (files.length > MAX_PEOPLES) {
    throw new HostError(
      `A match has at most ${MAX_PEOPLES} programs, and you gave ${files.length}: leave some out, or add --league.`,
    );
  }
  return options.seeds === undefined ? playMatch(files, options) : playSeeds(files, options);
}

function requireCompatible(options: BeansOptions): void {
  const many = ['league', 'seeds'].find((flag) => flag in options);
  const flag = (many ? FOR_ONE_MATCH : FOR_MANY_MATCHES).find((each) => each in options);
  if (!flag) return;
  throw new HostError(
    many
      ? `--${flag} shows one match, and --${many} plays many: leave it out, then replay one match with --seed and --${flag}.`
      : `--${flag} is for many matches: add --seeds N or --league, or leave it out.`,
  );
}

import { playMatch } from './match.js';
import type { BeansOptions } from './options.js';

export function beans(files: readonly string[], options: BeansOptions): Promise<void> {
  return playMatch(files, options);
}

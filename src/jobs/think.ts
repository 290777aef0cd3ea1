import { GAMES } from '../games/index.js';
import { gameAt } from '../sdk/contract.js';
import { Random } from '../sdk/random.js';
import type { Input, Output } from './types.js';

export function think({ game, rulesVersion, level, view, seed }: Input<'think'>): Output<'think'> {
  const latest = GAMES.find(({ id }) => id === game);
  const played = latest && gameAt(latest, rulesVersion);
  if (!played?.computer) throw new Error(`The computer cannot play "${game}" by version ${rulesVersion} of its rules`);
  return played.rules.makeMove(played.computer.choose(view, level, new Random(seed), 1));
}

import { GAMES } from '../games/index.js';
import { Random } from '../sdk/random.js';
import type { Input, Output } from './types.js';

export function think({ game, level, sight, seed }: Input<'think'>): Output<'think'> {
  const { computer, rules } = GAMES.find(({ id }) => id === game) ?? {};
  if (!computer || !rules) throw new Error(`The computer cannot play "${game}"`);
  return rules.makeMove(computer.choose(sight, level, new Random(seed), 1));
}

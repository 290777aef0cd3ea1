import type { Move as BattleshipMove } from '../../src/games/battleship/rules/types.js';
import { typedForm as battleshipForm } from '../../src/games/battleship/typed.js';
import type { Move as BloxMove } from '../../src/games/blox/rules/types.js';
import { typedForm as bloxForm } from '../../src/games/blox/typed.js';
import type { Move as MazeMove } from '../../src/games/maze/rules/types.js';
import type { Move as PointsMove } from '../../src/games/points/rules/types.js';
import { letterOf } from '../../src/games/points/text.js';
import type { OptionValues } from '../../src/playground/standin/index.js';
import type { Game } from '../../src/sdk/contract.js';
import type { Random } from '../../src/sdk/random.js';

export type CommandLine = readonly [name: string, options: OptionValues];

/** The slash command that plays this move. */
export function commandFor({ id }: Game, move: unknown): CommandLine {
  if (id === 'maze') return ['maze go', { direction: (move as MazeMove).direction }];
  if (id === 'battleship')
    return [`battleship ${(move as BattleshipMove).action}`, battleshipForm(move as BattleshipMove)];
  if (id === 'points') {
    const { action, card, target } = move as PointsMove;
    return [
      action === 'discard' ? 'points discard' : 'points play',
      { card, ...(target === undefined ? {} : { target: letterOf(target) }) },
    ];
  }
  const { column, ...options } = bloxForm(move as BloxMove);
  return [`blox ${(move as BloxMove).action}`, column ? { ...options, column: Number(column) } : options];
}

/** Often the best, so that fleets get placed and games get somewhere. */
export function someMove({ rules }: Game, view: unknown, random: Random): unknown {
  const moves = rules.legalMoves(view);
  return random.below(4) > 0 ? moves[0] : random.pick(moves);
}

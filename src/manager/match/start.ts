import { secretSeed } from '../../sdk/random.js';
import { firstState } from '../../sdk/replay.js';
import type { Sitting } from '../step.js';
import { windClocks } from './clocks.js';
import type { Match } from './record.js';
import { tellMatch } from './view.js';

export type Opening = Pick<Match, 'id' | 'game' | 'options' | 'imported' | 'pace' | 'players' | 'day'>;

export function startMatch(sitting: Sitting, opening: Opening, seed: string = secretSeed()): Match {
  const { now, table } = sitting;
  const { id, game, options, imported, pace, players, day } = opening;
  const { rules } = sitting.game(game);
  const state = firstState(rules, seed, options);
  const progress = { moves: [], turns: players.map(() => 0), startedAt: now, movedAt: now, clocks: [] };
  const match: Match = { id, game, options, imported, pace, players, day, seed, state, ...progress };
  windClocks(match, rules.waitingOn(state), now);
  table.match = match;
  tellMatch(sitting, match, 'started');
  return match;
}

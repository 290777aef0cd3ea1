import { chanceOfWinning } from '../src/games/blox/computer/chances.js';
import { rules } from '../src/games/blox/rules/index.js';
import type { BloxTypes } from '../src/games/blox/rules/types.js';
import { unwrap } from '../src/result.js';
import { ownView } from '../src/sdk/contract.js';
import { Random } from '../src/sdk/random.js';
import { firstState, nextState } from '../src/sdk/replay.js';
import type { Strategy } from './duel.js';
import { type Estimate, proportion } from './statistics.js';

/** The positions whose chance of winning fell in one tenth of the range. Figures are in percent. */
export interface Tenth {
  readonly foreseen: number;
  readonly happened: Estimate;
  readonly positions: number;
  readonly games: number;
}

/**
 * Blox's chance of winning, for both seats before every move, beside what then happened; a draw is half a win.
 * One strategy plays both sides, in games of one, two and three phases.
 */
export function calibration(player: Strategy<BloxTypes>, games: number, seed: string): Tenth[] {
  const tenths = Array.from({ length: 10 }, () => ({ chances: 0, wins: 0, positions: 0, games: new Set<number>() }));
  for (let game = 0; game < games; game++) {
    const deal = `${seed}/${game}`;
    const random = new Random(deal, 'players');
    const forecasts: { seat: number; chance: number }[] = [];
    let state = firstState(rules, deal, { phases: 1 + (game % 3) });
    for (let played = 0; !state.over; played++) {
      for (const seat of [0, 1]) forecasts.push({ seat, chance: chanceOfWinning(rules.view(state, seat)) });
      const move = player(ownView(rules, state, state.turn), random);
      state = unwrap(nextState(rules, { seed: deal, played, state }, state.turn, move));
    }
    const winOfA = (Math.sign(state.stocks[0].points - state.stocks[1].points) + 1) / 2;
    for (const { seat, chance } of forecasts) {
      const tenth = tenths[Math.min(9, Math.floor(10 * chance))] as (typeof tenths)[number];
      tenth.chances += chance;
      tenth.wins += seat === 0 ? winOfA : 1 - winOfA;
      tenth.positions++;
      tenth.games.add(game);
    }
  }
  return tenths.map(({ chances, wins, positions, games: { size } }) => ({
    foreseen: (100 * chances) / positions,
    // A game's positions share its result, so the interval counts games.
    happened: proportion((wins / positions) * size, size),
    positions,
    games: size,
  }));
}

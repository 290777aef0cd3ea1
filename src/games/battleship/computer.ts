import type { Computer } from '../../sdk/contract.js';
import { ofSeat } from '../../sdk/seats.js';
import { turnOf } from './battle.js';
import { aim } from './gunners/index.js';
import { isFull } from './placing.js';
import { Action, type BattleshipTypes } from './types.js';

export const computer: Computer<BattleshipTypes> = {
  levels: ['easy', 'normal', 'hard'],
  choose(view, level, random, effort) {
    if (view.placing) return { action: view.own && isFull(view.own) ? Action.READY : Action.RANDOM };
    return { action: Action.FIRE, at: aim(level, { shots: ofSeat(view.shots, turnOf(view)) }, random, effort) };
  },
};

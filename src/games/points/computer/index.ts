import type { Computer } from '../../../sdk/contract.js';
import type { PointsTypes } from '../types.js';
import { hard } from './hard.js';
import { racer, spoiler } from './simple.js';

export const computer: Computer<PointsTypes> = {
  levels: ['racer', 'spoiler', 'hard'],
  choose(sight, level) {
    if (level === 'hard') return hard(sight);
    return level === 'racer' ? racer(sight) : spoiler(sight);
  },
};

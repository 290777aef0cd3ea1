import type { Computer } from '../../../sdk/contract.js';
import type { PointsTypes } from '../rules/types.js';
import { hard } from './hard.js';
import { racer, spoiler } from './simple.js';

export const computer: Computer<PointsTypes> = {
  levels: ['racer', 'spoiler', 'hard'],
  choose(view, level) {
    if (level === 'hard') return hard(view);
    return level === 'racer' ? racer(view) : spoiler(view);
  },
};

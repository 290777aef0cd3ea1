import { test } from 'vitest';
import { expectSoundSwiss, sizes } from './pairings-play.js';

test.each(sizes(33, 128))('a Swiss of %i', expectSoundSwiss);

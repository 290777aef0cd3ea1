import { test } from 'vitest';
import { expectSoundKnockout, expectSoundSwiss, sizes } from './pairings-play.js';

test.each(sizes(33, 128))('a Swiss of %i', expectSoundSwiss);
test.each(sizes(33, 128))('a knockout of %i', expectSoundKnockout);

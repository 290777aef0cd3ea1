import { describe } from 'vitest';
import { testPicturesIn as battleship } from '../battleship/picture-languages.js';
import { testPicturesIn as blox } from '../blox/picture-languages.js';
import { testPicturesIn as points } from '../points/picture-languages.js';
import { OTHER_LANGUAGES } from '../support/languages.js';

describe.each(Object.entries({ battleship, blox, points }))('%s', (_, testPicturesIn) => {
  testPicturesIn(OTHER_LANGUAGES);
});

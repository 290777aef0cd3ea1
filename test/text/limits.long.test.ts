import { OTHER_LANGUAGES } from '../support/languages.js';
import { testWholeIn } from './whole.js';

testWholeIn(OTHER_LANGUAGES);

import { defineGame } from 'tourelle/sdk';
import { computer } from './computer.js';
import { lessons } from './lessons.js';
import { draw } from './picture.js';
import { rules } from './rules.js';
import { text, words } from './words.js';

export default defineGame({ id: 'four-in-a-row', text, rules, draw, computer, words, lessons });

import { KITS, testPlayouts } from './playouts.js';

for (const [game, kit] of KITS) testPlayouts(game, kit, { seeds: ['one', 'two'], stride: 7 });

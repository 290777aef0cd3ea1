import { test } from 'vitest';
import { packagePath } from '../../src/package.js';
import { expectNewGamePlays } from '../install/new-game.js';

test('new, check and GAMES give a playable game', () =>
  expectNewGamePlays(process.execPath, packagePath('dist/src/cli.js')));

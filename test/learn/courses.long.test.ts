import { describe, test } from 'vitest';
import example from '../../examples/four-in-a-row/index.js';
import { GAMES } from '../../src/games/index.js';
import { server } from '../support/server.js';
import { takeCourse } from './kit.js';

describe.each(['en', 'fr'])('in %s', (language) => {
  test.each([...GAMES, example].map((game) => [game.id, game]))(
    'every lesson of %s is played by taps, wrong and right, in one private message',
    async (_, game) => takeCourse(await server({ loaded: [example] }), game, language),
  );
});

import { expect, test } from 'vitest';
import { profileMessage } from '../../src/discord/messages/profile/index.js';
import { TOPICS } from '../../src/games/index.js';
import { LANGUAGES } from '../../src/i18n/text.js';

const log = { error: ({ err }) => expect.unreachable(err.stack) };
const results = { wins: 12_345, draws: 678, losses: 9012 };
const curve = Array.from({ length: 66 }, (_, index) => [index * 300, 1000 + index]);
const kinds = { people: results, computer: results, solo: results, all: results, againstAsker: results };
const trophy = { id: 'a', game: 'gone', name: '*'.repeat(100), rank: 1, entrants: 128, at: 0 };

test.each(LANGUAGES)(
  '%s: the fullest profile fits a message and its alt text, and says what is left out',
  async (language) => {
    const games = Array.from({ length: 25 }, (_, index) => ({
      game: `game-${index}`,
      rating: { points: 1065, best: 1065, curve },
      ...kinds,
    }));
    const profile = { games, trophies: { firsts: 900, seconds: 100, latest: Array(50).fill(trophy) } };
    const [player, asker] = ['1', '2'].map((id) => ({ id, name: '_'.repeat(32), username: id.repeat(32) }));
    const subject = { profile, player, asker, topics: TOPICS };
    const { content } = await profileMessage(subject, { language, files: false, log });
    const { files } = await profileMessage(subject, { language, files: true, log });
    for (const [text, limit] of [
      [content, 2000],
      [files[0].description, 1024],
    ]) {
      expect(text.length).toBeLessThanOrEqual(limit);
      expect(text).toMatch(new RegExp(` ${25 - text.match(/^- /gm).length} .*\\n.*900 ×`));
    }
  },
);

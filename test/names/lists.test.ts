import { expect, test } from 'vitest';
import { resultMessage } from '../../src/beans/bookings/messages.js';
import { rankingLines } from '../../src/discord/messages/ranking.js';
import { threadName } from '../../src/discord/messages/thread.js';
import { blox } from '../../src/games/blox/index.js';

const KIMS = ['lee', 'park'].map((username) => ({ id: username, name: 'Kim', username }));
const HOUSE = { id: '', name: 'The house', username: 'The house' };

test('a thread’s title tells namesakes apart, however long their names', () => {
  expect(threadName(blox, KIMS, 'en')).toBe('Blox: Kim (lee) vs Kim (park)');
  const long = KIMS.map((kim) => ({ ...kim, name: 'W'.repeat(32) }));
  expect(threadName(blox, long, 'fr')).toMatch(/^Blox\s: W+… \(lee\) contre W+… \(park\)$/);
});

test('a ranking tells namesakes apart', () => {
  const ranked = KIMS.map((player, index) => ({ place: index + 1, player, figures: '12' }));
  expect(rankingLines(ranked)).toBe('`1.` **Kim \\(lee\\)** · 12\n`2.` **Kim \\(park\\)** · 12');
});

test('a Beans result keeps each name with its score', () => {
  const entrants = [...KIMS, HOUSE, HOUSE];
  const judgement = { peoples: [1, 4, 3, 2].map((score) => ({ name: '', score, inert: false })) };
  const result = { id: 'a', language: 'en', requester: KIMS[0], entrants, seed: 's', size: 'small', judgement };
  const { content, files } = resultMessage(result, { chart: new Uint8Array(1) });
  expect(content).toContain('`1.` **Kim \\(park\\)** · 4');
  expect(files[0].description).toMatch(/Kim \(park\), 4.*#3 The house, 3.*#4 The house, 2.*Kim \(lee\), 1/);
});

import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { zipped } from '../../src/beans/contest/downloads.js';
import { shortened } from '../../src/beans/contest/logs.js';
import { Matches } from '../../src/beans/contest/matches.js';
import { leagueStandings } from '../../src/beans/league/table.js';
import { createLog } from '../../src/log.js';
import { nextPairings, standingsOf } from '../../src/manager/tournament/formats/index.js';
import { MOST_ENTRANTS } from '../../src/manager/tournament/record.js';
import { Random } from '../../src/sdk/random.js';

test.each([2, 3, 8, MOST_ENTRANTS.contest])('%i entrants meet from both sides, and stand as in a league', (count) => {
  const random = new Random(`contest ${count}`);
  const progress = { format: 'contest', entrants: Array(count).fill({}), pairings: [] };
  const pairings = nextPairings(progress).map((pairing) => {
    const scores = [random.below(3), random.below(3)];
    return { ...pairing, scores, result: ['second', 'draw', 'first'][Math.sign(scores[0] - scores[1]) + 1] };
  });
  const rounds = new Map(pairings.map(({ first, second, round }) => [`${first} ${second}`, round]));
  expect([pairings.length, rounds.size]).toEqual([count * (count - 1), count * (count - 1)]);
  expect(pairings.filter(({ first, second, round }) => rounds.get(`${second} ${first}`) !== round)).toEqual([]);
  const results = pairings.map(({ first, second, scores }) => ({ sides: [first, second], scores }));
  expect(standingsOf({ ...progress, pairings }).map(({ seed, place }) => [seed, place])).toEqual(
    leagueStandings(count, results).map(({ entrant, place }) => [entrant, place]),
  );
});

test('a long log keeps its two ends, whole characters and its limit', () => {
  for (let limit = 100; limit < 110; limit++) {
    const short = shortened(`start ${'🌱é'.repeat(500)} end`, limit, 'en');
    expect(short).toMatch(/^start [^\ufffd]*left out[^\ufffd]* end$/);
    expect(Buffer.byteLength(short)).toBeLessThanOrEqual(limit);
  }
});

test('entries that do not fit one upload come in several, and none is lost', () => {
  const files = Array.from({ length: 40 }, (_, index) => ({ name: `${index}.js`, data: Buffer.alloc(2600, index) }));
  const parts = zipped(files, 50_000);
  expect(parts.map(({ data }) => data.length <= 50_000)).toEqual([true, true, true, true]);
  expect(parts.flatMap(({ data }) => Object.keys(unzipSync(data)))).toEqual(files.map(({ name }) => name));
});

test('a match that keeps failing is given up, unless the host can play none', async () => {
  const contest = { place: { guildId: '1' }, options: { size: 'small', turns: 1 }, contest: { secret: 'x' } };
  const play = (run) =>
    new Matches({ jobs: { run }, log: createLog('silent') }, contest, ['poison', '']).play(
      { round: 1, first: 0, second: 1 },
      new AbortController().signal,
    );
  const die = () => Promise.reject(new Error('The process died'));
  expect(await play(async (_, { entrants }) => (entrants[0].source === 'poison' ? die() : {}))).toBeUndefined();
  await expect(play(die)).rejects.toThrow('The process died');
});

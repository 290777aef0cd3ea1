import { expect, test } from 'vitest';
import { play } from '../../src/beans/engine/match/play.js';
import { COST_PROGRAMS, hoarder } from './cost-programs.js';

// Every figure here was measured on commit 74cadfe. Programs written for it keep their scores only while these hold.

async function run(source, turns) {
  const match = { seed: 'costs', side: 50, turns, sources: [source, 'function playTurn(){}'], filmed: false };
  return (await play(match, [], { beat() {} })).peoples[0];
}

test.each([
  ['start', 1527, 'Turn 2, sphere 0, line 9'],
  ['calls', 1431, 'Turn 2, sphere 0, line 98'],
  ['logs', 1695, 'Turn 2, sphere 0, line 32'],
  ['errors', 1543, 'Turn 2, sphere 0, line 49'],
  ['promises', 1543, 'Turn 2, sphere 0, line 81'],
  ['flood', 2002, 'Turn 1, sphere 6, line 5'],
])('%s: the budget ends on the same step as in the release', async (name, lines, place) => {
  const { log, inert } = await run(COST_PROGRAMS[name], 4);
  expect([inert, log.length, log.at(-1).split(':')[0]]).toEqual([true, lines, place]);
});

test('what fitted in memory still fits, and hardly any more', async () => {
  const most = 9658;
  expect((await run(hoarder(most), 1)).inert).toBe(false);
  expect((await run(hoarder(most + 10), 1)).log.at(-1)).toContain('MiB of memory');
});

import { setImmediate as nextLoop } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { InteractionQueue } from '../../src/discord/interactions/queue.js';

async function queueUp(count) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  const queue = new InteractionQueue();
  const seen = { started: [], warned: [], finish: [] };
  for (let job = 0; job < count; job++) {
    const work = () => {
      seen.started.push(job);
      return new Promise((resolve) => seen.finish.push(resolve));
    };
    queue.run(work, () => seen.warned.push(job));
  }
  await nextLoop();
  return seen;
}

const upTo = (count) => [...Array(count).keys()];

test('a short queue waits in order, unwarned, and a job that lingers gives up its place only once', async () => {
  const { started, warned, finish } = await queueUp(150);
  const places = started.length;
  finish[0]();
  await nextLoop();
  expect(started).toEqual(upTo(places + 1));
  vi.advanceTimersToNextTimer();
  await nextLoop();
  expect(started).toEqual(upTo(2 * places + 1));
  finish[1]();
  await nextLoop();
  expect([started.length, warned]).toEqual([2 * places + 1, []]);
});

test('in a crowd, everyone is warned, once', async () => {
  const { started, warned } = await queueUp(1000);
  expect(started.length).toBeLessThan(100);
  expect(warned).toEqual(upTo(1000));
});

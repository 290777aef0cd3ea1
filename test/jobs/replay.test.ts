import { afterAll, expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { blox } from '../../src/games/blox/index.js';
import { Pool } from '../../src/jobs/pool.js';
import { decode, differingShare } from '../drawing/pixels.js';
import { playGif } from './film.js';
import { ANN, bloxReplay } from './kit.js';

const pool = new Pool({ processes: 1, maxWaiting: 0 });
afterAll(() => pool.close());

const game = bloxReplay(1);
const resigned = { ...game, views: game.views.slice(0, 6), scene: { ...game.scene, outcome: { ranks: [2, 1] } } };

test('each frame is the board after a move, and only the last tells the outcome', async () => {
  const { frames } = playGif(await pool.run('replay', resigned, ANN));
  expect(frames.map(({ delayMs }) => delayMs)).toEqual([1500, 1200, 1200, 1200, 1200, 5000]);
  for (const [index, view] of resigned.views.entries()) {
    const gap = async (outcome) =>
      differingShare(
        frames[index],
        await decode(await encodePng(blox.pictures.draw(view, { ...game.scene, outcome }))),
      );
    const [right, wrong] = index === 5 ? [{ ranks: [2, 1] }, undefined] : [undefined, { ranks: [2, 1] }];
    expect(await gap(right)).toBeLessThan(0.0005);
    expect(await gap(wrong)).toBeGreaterThan(0.002);
  }
});

test('a match is not drawn by other rules than its own', async () => {
  await expect(pool.run('replay', { ...game, rulesVersion: 99 }, ANN)).rejects.toThrow('version 99 of its rules');
});

test('120 turns take under a minute and a half', async () => {
  const views = Array.from({ length: 121 }, () => game.views[0]);
  const delays = playGif(await pool.run('replay', { ...game, views }, ANN)).frames.map(({ delayMs }) => delayMs);
  expect(delays).toEqual([1500, ...Array(119).fill(660), 5000]);
});

test('the film keeps within the limit, or there is none', async () => {
  const small = await pool.run('replay', { ...resigned, maxBytes: 50_000 }, ANN);
  expect(small.length).toBeLessThanOrEqual(50_000);
  expect(playGif(small).width).toBeLessThan(720);
  expect(await pool.run('replay', { ...resigned, maxBytes: 100 }, ANN)).toBeUndefined();
});

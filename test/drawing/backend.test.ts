import { createRequire } from 'node:module';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { decode, differingShare } from './pixels.js';

const require = createRequire(import.meta.url);

function canvasLoads() {
  try {
    return Boolean(require('canvas'));
  } catch {
    return false;
  }
}

function needsCanvas({ skip }) {
  if (canvasLoads()) return;
  if (process.env.CI) throw new Error('CI must test both back ends, but `canvas` does not load.');
  console.warn('Skipped: `canvas` is not installed here, so only @napi-rs/canvas is tested.');
  skip();
}

async function backend(setting) {
  vi.resetModules();
  vi.stubEnv('CANVAS_BACKEND', setting);
  return (await import('../../src/drawing/backend.js')).loadBackend();
}

async function sample(setting) {
  expect((await backend(setting)).name).toBe(setting);
  const { encodePng } = await import('../../src/drawing/encode/png.js');
  const { drawText } = await import('../../src/drawing/text.js');
  const { drawToken, fillBox } = await import('../../src/drawing/shapes.js');
  const paint = (context) => {
    fillBox(context, { x: 0, y: 0, width: 301, height: 60 }, '#123456');
    drawToken(context, 1, { x: 30, y: 30 }, 24);
    drawText(context, 'Zoë Жук Ωμέγα', 64, 30, { size: 30, colour: '#ffcc00' });
  };
  return decode(await encodePng({ width: 301, height: 60, paint }));
}

afterEach(() => {
  vi.unstubAllEnvs();
  vi.doUnmock('node:module');
});

describe('choosing a back end', () => {
  test('prefers canvas', async (context) => {
    needsCanvas(context);
    expect((await backend('')).name).toBe('canvas');
  });

  test('falls back where canvas does not load, unless canvas was asked for', async () => {
    const broken = (name) => require(name === 'canvas' ? './not-built.node' : name);
    vi.doMock('node:module', () => ({ createRequire: () => broken }));
    expect((await backend('')).name).toBe('napi');
    await expect(backend('canvas')).rejects.toThrow('did not load');
  });

  test('reads the setting in any case, and names the choices when it is wrong', async () => {
    expect((await backend(' NAPI ')).name).toBe('napi');
    await expect(backend('cairo')).rejects.toThrow('"canvas" or "napi"');
  });
});

test.for(['canvas', 'napi'])('%s gives a PNG with exact flat colours', async (name, context) => {
  if (name === 'canvas') needsCanvas(context);
  const image = await sample(name);
  expect([image.width, image.height]).toEqual([301, 60]);
  expect([image.at(0, 0), image.at(300, 59), image.at(14, 30)]).toEqual(['#123456', '#123456', '#cf4018']);
  expect(image.count('#ffcc00')).toBeGreaterThan(500);
});

test('both back ends draw the same text and shapes', async (context) => {
  needsCanvas(context);
  expect(differingShare(await sample('canvas'), await sample('napi'))).toBeLessThan(0.002);
});

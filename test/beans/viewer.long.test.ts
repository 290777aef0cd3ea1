import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { logMessage } from '../../src/beans/bookings/log-message.js';
import { keepRecording, putLogs } from '../../src/beans/bookings/logs.js';
import { PROGRAM_LOGS } from '../../src/beans/bookings/records.js';
import { playContest } from '../../src/beans/engine/match/index.js';
import { Recorder } from '../../src/beans/engine/match/recorder.js';
import { LAYERS } from '../../src/beans/engine/nature/elements.js';
import { generateWorld } from '../../src/beans/engine/nature/generate.js';
import { shipped } from '../../src/beans/engine/programs.js';
import { People } from '../../src/beans/engine/sandbox/people.js';
import { Simulation } from '../../src/beans/engine/spheres/simulation.js';
import { viewerPage } from '../../src/beans/viewer/index.js';
import { Replay, Timeline } from '../../src/beans/viewer/page/replay.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { packagePath } from '../../src/package.js';
import { Random } from '../../src/sdk/random.js';
import { browserTest, openPage } from '../support/browser.js';
import { server } from '../support/server.js';
import { program } from './sandbox-programs.js';
import { unpack, unpackPage } from './viewer-kit.js';

const folder = mkdtempSync(join(tmpdir(), 'viewer-'));
afterAll(() => rmSync(folder, { recursive: true }));
const beans = (...args) =>
  spawnSync(process.execPath, [packagePath('dist/src/cli.js'), 'beans', ...args], { cwd: folder, encoding: 'utf8' });

const MARKUP = '</script><img src=x>{{seed}}$&';
const TALKER = program(
  `if (getTurn() === 3) { log(${JSON.stringify(MARKUP)}); plant(); } else if (getTurn() === 4) send([7, 42]);`,
  { name: JSON.stringify(MARKUP) },
);
const DIGGER = program(`const [x, y, z] = getPos(), roll = (n) => Math.floor(Math.random() * n), to = [x, y, z];
to[roll(3)] += roll(2) * 2 - 1; move(...to, roll(4));`);

test('a replay has the engine’s world at every turn, in whatever order they are visited', async () => {
  const world = generateWorld('replay', 50, 2);
  const recorder = new Recorder(world);
  const simulation = new Simulation(world, recorder.nature);
  const peoples = [0, 1].map((index) => new People(simulation, index));
  for (const people of peoples) await people.prepare();
  for (const [index, source] of [shipped('house'), DIGGER].entries()) peoples[index].start(source);
  const worlds = [structuredClone(world)];
  while (world.turn < 120) {
    const orders = world.spheres.map(() => undefined);
    for (const people of peoples) people.play(orders);
    simulation.step(orders);
    recorder.addTurn(simulation, orders);
    worlds.push(structuredClone(world));
  }
  const recording = unpack(recorder.finish());
  expect(new Set(recording.turns.flatMap(({ changes }) => changes.map(([change]) => change))).size).toBe(3);
  const replay = new Replay(new Timeline(recording));
  for (const turn of [...worlds.keys(), ...new Random('visits').shuffled([...worlds.keys()])]) {
    replay.seek(turn);
    const [seen, real] = [replay.world, worlds[turn]];
    for (const name of LAYERS)
      expect(Buffer.from(seen[name]).equals(Buffer.from(real[name])), `${name} ${turn}`).toBe(true);
    expect([seen.spheres, seen.wells]).toEqual([real.spheres, real.wells]);
  }
});

test('recording changes no result, and My log holds nothing private of a rival', async () => {
  const request = {
    seed: 'log',
    size: 'small',
    turns: 40,
    entrants: [{ source: shipped('house') }, { source: TALKER }],
  };
  const [plain, result] = [await playContest(request), await playContest({ ...request, recorded: true })];
  expect(result.peoples.map(({ radio, ...rest }) => rest)).toEqual(plain.peoples);
  expect(plain.recording).toBeUndefined();

  const { store } = await server();
  const entrants = ['1', '2'].map((id) => ({ id, name: `Member ${id}`, username: id }));
  const match = { guildId: '9', matchId: 'm', entrants, result };
  await keepRecording({ manager: { store, now: Date.now } }, match);
  await store.transact(async (transaction) => putLogs(transaction, match, Date.now()));
  const ask = (userId, maxBytes = 2 ** 20) => logMessage(store, { ...match, userId, language: 'en', maxBytes });
  const pageOf = async (userId) => unpackPage((await ask(userId)).files.at(-1).data.toString());
  const [rivals, own] = [await pageOf('1'), await pageOf('2')];
  expect(unpack(own.contents.peoples[1].own.radio)['4/0']).toBe(Buffer.from([7, 42]).toString('base64'));
  expect(rivals.contents.peoples[1]).toEqual({ name: `Member 2 (${MARKUP})` });
  expect(rivals.recording.tracks[8].deeds[4]).toHaveLength(3);

  const limited = await ask('2', 10_000);
  expect(limited.files.map(({ name }) => name)).toEqual(['beans-log.txt']);
  expect(limited.files[0].data.toString()).toContain(`Turn 3, sphere 7: ${MARKUP}`);
  expect(limited.content).toMatch(/upload limit.*Harvested 0/s);
  await store.update(PROGRAM_LOGS, ['9', 'm', '3'], () => ({
    userId: '3',
    lines: ['old'],
    expiresAt: Date.now() + 1e9,
  }));
  expect((await ask('3')).files.map(({ data }) => data.toString())).toEqual(['old\n']);
});

test.each([
  [['--html', 'mine.ts'], /over a program/],
  [['--html', 'no/such.html'], /cannot be written/],
  [['--html', 'both', '--gif', 'both'], /a file of its own/],
])('%s is refused before the match', (flags, message) => {
  const { status, stdout, stderr } = beans('starter', ...flags);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(message);
});

browserTest('the page plays, steps, scrubs, zooms and inspects, on a desktop and on a phone', async () => {
  writeFileSync(join(folder, 'talker.js'), TALKER);
  const { stdout } = beans('talker.js', 'house', '--turns', '60', '--seed', MARKUP, '--html', 'match.html');
  expect(stdout).toMatch(/Account of .*No cotton below \(no-cotton\)|Account of .*\(no-seed\)/s);
  expect(readFileSync(join(folder, 'match.html'), 'utf8')).not.toContain('<img');
  const page = await openPage(pathToFileURL(join(folder, 'match.html')).href);
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const shows = (selector) => expect.poll(() => page.locator(selector).textContent(), { timeout: 5000 });
  const turn = () => expect.poll(async () => Number(await page.locator('#scrub').inputValue()), { timeout: 5000 });
  const zoomed = () => expect.poll(() => page.locator('#map.zoomed').count());

  for (const width of [1280, 390]) {
    await page.setViewportSize({ width, height: 800 });
    await page.reload();
    await press('Next log line');
    await turn().toBe(3);
    await shows('#lines').toBe(MARKUP);
    await shows('#order').toBe('plant()');
    await shows('#outcome').toMatch(/✗ No (cotton|seed)/);
    await shows('.people:first-child bdi').toBe(MARKUP);
    await press('One turn forward');
    await shows('#order').toBe('send([7, 42])');
    await shows('#outcome').toBe('✓ It worked');
    await shows('#column').toMatch(/Sphere A0.*Rock/);
    await page.keyboard.press('Shift+ArrowRight');
    await turn().toBe(14);
    await press('Play');
    await turn().toBeGreaterThan(15);
    await press('Pause');
    await page.locator('#scrub').fill('60');
    await shows('#order').toBe('End of the match');

    const map = page.locator('#map');
    await map.scrollIntoViewIfNeeded();
    const box = await map.boundingBox();
    const scale = Math.min(box.width, box.height) / 50;
    const tap = (x, y) =>
      map.click({ position: { x: box.width / 2 + (x - 24.5) * scale, y: box.height / 2 + (y - 24.5) * scale } });
    const [x, y] = (await page.locator('#position').textContent()).split(', ').map(Number);
    await page.locator('.people').last().click();
    await shows('#sphere-name').toContain('Sphere B0');
    await tap(x, y);
    await shows('#sphere-name').toContain('Sphere A0');
    await tap(0, 25);
    await shows('#column').toMatch(/Empty84/);
    await page.keyboard.press('+');
    await zoomed().toBe(1);
    await press('Whole map');
    await zoomed().toBe(0);
    expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.images.length])).toEqual([
      width,
      0,
    ]);
  }

  const touch = await page.context().newCDPSession(page);
  const box = await page.locator('#map').boundingBox();
  const fingers = (apart) => [-1, 1].map((way, id) => ({ id, x: 195 + way * apart, y: box.y + box.height / 2 }));
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: fingers(30) });
  for (const apart of [50, 80])
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: fingers(apart) });
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await zoomed().toBe(1);
});

browserTest('the page fits the narrowest phone in each language', async () => {
  const entrants = ['house', 'starter'].map((name) => ({ source: shipped(name) }));
  const result = await playContest({ seed: 'phone', size: 'small', turns: 5, entrants, recorded: true });
  const peoples = result.peoples.map((own) => ({ name: own.name, own }));
  const file = join(folder, 'phone.html');
  writeFileSync(file, '');
  const page = await openPage(pathToFileURL(file).href, { width: 320 });
  const overflowing = (parts) =>
    parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className);
  for (const language of LANGUAGES) {
    writeFileSync(file, viewerPage({ ...result, peoples }, language));
    await page.reload();
    await page.locator('#position', { hasText: ',' }).waitFor();
    expect(await page.locator('html, .card, .facts').evaluateAll(overflowing), language).toEqual([]);
  }
});

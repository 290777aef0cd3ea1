import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { blox } from '../../src/games/blox/index.js';
import { packageVersion } from '../../src/package.js';
import { Random } from '../../src/sdk/random.js';
import { decode, differingShare } from '../drawing/pixels.js';
import { nextCommand } from '../e2e/blox-moves.js';
import { openPage, playByMouse } from '../support/browser.js';
import { emptyServer, privateOf, publicOf, tempFolder } from '../support/server.js';
import { GIT_URL, installGlobally, installInProject, pack, start } from './installation.js';
import { expectNewGamePlays } from './new-game.js';

const ADDRESS = /http:\/\/127\.0\.0\.1:\d+/;
const root = mkdtempSync(join(tmpdir(), 'tourelle-install-'));
afterAll(() => rmSync(root, { recursive: true }));

let packed: Promise<string>;
const tarball = () => (packed ??= pack(root));

test('a global install from git is refused, with the way out', async () => {
  await expect(installGlobally(tempFolder(), GIT_URL)).rejects.toThrow('run `npm pack URL`');
}, 900_000);

describe.each([
  ['the tarball, globally', installGlobally, tarball],
  ['the tarball, in a project', installInProject, tarball],
  ['git, in a project', installInProject, () => GIT_URL],
])('from %s', (_, install, source) => {
  let command: string;
  beforeAll(async () => {
    command = await install(mkdtempSync(join(root, 'host-')), await source());
  });

  test('--version and --help answer', async () => {
    const [version, help] = ['--version', '--help'].map((flag) => start(command, tempFolder(), {}, flag));
    expect([await version.exited, version.output]).toEqual([0, `${packageVersion()}\n`]);
    expect([await help.exited, help.output]).toEqual([0, expect.stringContaining('Usage: tourelle')]);
  });

  test('the bot plays a move, draws it and stops cleanly', async () => {
    const s = await emptyServer();
    const bot = start(command, s.folder, s.env);
    await bot.says('Tourelle is online');
    await s.begin();
    await s.discord.until(() => s.lastPublic().attachments.length);
    const { member, name, options } = nextCommand(s, (await s.table()).match, new Random('install'));
    const turn = await s.command(member, name, options);
    await s.discord.until(() => publicOf(turn)?.attachments.length && privateOf(turn)?.attachments.length);

    const { moves, state } = (await s.table()).match;
    expect(moves).toHaveLength(1);
    const scene = { language: 'en', names: ['Ann', 'Bob'], outcome: blox.rules.outcome(state) };
    const expected = await decode(await encodePng(blox.pictures.draw(blox.rules.view(state, 'spectator'), scene)));
    const drawn = await decode(publicOf(turn).attachments[0].data);
    expect([drawn.width, drawn.height]).toEqual([expected.width, expected.height]);
    expect(differingShare(drawn, expected)).toBeLessThan(0.001);

    const doctor = start(command, s.folder, s.env, 'doctor');
    expect(await doctor.exited, doctor.output).toBe(0);
    expect(await bot.stop()).toBe(0);
  });

  test('new, check and GAMES give a playable game, with no build or install', () => expectNewGamePlays(command));

  test('the playground serves all that its page loads, and plays a move', async () => {
    const cwd = tempFolder();
    const playground = start(command, cwd, { PORT: '0' });
    await playground.says(ADDRESS);
    const [address] = playground.output.match(ADDRESS);
    const page = await openPage(address);
    const failures = [];
    page.on('response', (response) => response.status() >= 400 && failures.push(response.url()));
    // Loaded again, now that every answer is watched.
    await page.reload();
    await playByMouse(page);
    await expect
      .poll(() => page.$$eval('.picture img', (all) => all.length > 1 && all.every((img) => img.naturalWidth > 0)), {
        timeout: 20_000,
      })
      .toBe(true);
    expect(failures).toEqual([]);
    expect(existsSync(join(cwd, 'data/tourelle.playground.sqlite'))).toBe(true);
    expect(await playground.stop()).toBe(0);
  });
});

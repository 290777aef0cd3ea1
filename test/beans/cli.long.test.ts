import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { packagePath } from '../../src/package.js';
import { program } from './sandbox-programs.js';

const folder = mkdtempSync(join(tmpdir(), 'beans-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name, contents) {
  writeFileSync(join(folder, name), contents);
  return name;
}

function beans(args, env = {}) {
  const options = { cwd: folder, encoding: 'utf8', env: { ...process.env, ...env } } as const;
  return spawnSync(process.execPath, [packagePath('dist/src/cli.js'), 'beans', ...args], options);
}

test('one file plays house, with progress apart from the JSON, and a film', () => {
  const { status, stdout, stderr } = beans([
    'starter',
    '--turns',
    '5',
    '--seed',
    'été',
    '--json',
    '--gif',
    'match.gif',
  ]);
  const people = (name) => ({
    name: expect.stringMatching(name),
    score: expect.any(Number),
    inert: false,
    log: expect.any(Array),
    account: expect.any(Object),
  });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ seed: 'été', turns: 5, peoples: [people(/starter/i), people(/house/i)] });
  expect(stderr).toContain('turn 5 of 5');
  expect(readFileSync(join(folder, 'match.gif')).toString('latin1', 0, 6)).toBe('GIF89a');
});

test('the film is drawn by the back end that .env names, whatever else that file holds', () => {
  onTestFinished(() => rmSync(join(folder, '.env')));
  const film = (settings) => {
    save('.env', settings);
    return beans(['house', '--turns', '1', '--gif', 'match.gif'], { CANVAS_BACKEND: '', NODE_DEBUG: 'module' });
  };
  const { status, stderr } = film('CANVAS_BACKEND=napi\nLOG_LEVEL=verbose');
  expect([status, /REQUEST @napi-rs\/canvas /.test(stderr), /REQUEST canvas /.test(stderr)]).toEqual([0, true, false]);
  expect(film('CANVAS_BACKEND=crayon')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('CANVAS_BACKEND in .env'),
  });
});

test('the same seed gives the same bytes in another process and time zone, down to the step where a budget ends', () => {
  const clock = save(
    'clock.js',
    program('log([Date.now(), String(new Date()), new Date(2000, 6).getTime(), Math.random()])'),
  );
  const spender = save('spender.js', program('for (let i = 0; i < 1e5; i++); log(getTurn());'));
  const args = [clock, spender, 'house', '--turns', '30', '--seed', 'same', '--json'];
  const { stdout } = beans(args, { TZ: 'Asia/Tokyo' });
  expect(JSON.parse(stdout).peoples.map(({ inert }) => inert)).toEqual([false, true, false]);
  expect(beans(args, { TZ: 'America/Lima' }).stdout).toBe(stdout);
});

test('a file reads the same however it was saved, up to the limit', () => {
  const text = program("if (getIdAtPos(...getPos()) === 0) throw new Error('aïe');", { name: "'Zoé'" });
  const windows = `\ufeff${text.replaceAll('\n', '\r\n')}`;
  const forms = [text, windows, Buffer.from(windows, 'utf16le'), Buffer.from(windows, 'utf16le').swap16()];
  forms.push(Buffer.from(windows.slice(1), 'utf16le'), Buffer.from(text.padEnd(256 * 1024), 'latin1'));
  const { peoples } = JSON.parse(
    beans([...forms.map((form, index) => save(`${index}.js`, form)), '--turns', '1', '--json']).stdout,
  );
  const expected = { name: 'Zoé', score: 0, inert: false, log: ['Turn 0, sphere 0, line 4: Error: aïe'] };
  expect(peoples).toMatchObject(forms.map(() => expected));
});

test('a mistake is shown with its line, and control characters never reach the terminal', () => {
  const noisy = save('noisy.js', program("log('\\x1b[2J\\x9b\\r\\x07')", { name: "'\\x1b]0;title\\x07'" }));
  const { status, stdout, stderr } = beans([noisy, save('broken.js', program('let = = 1;')), '--turns', '1']);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/broken\.js does not load.*line 4: SyntaxError/)]);
  expect(stdout).toContain('\\u001b[2J\\u009b\\u000d');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  expect(stdout).toContain('line 4: SyntaxError');
  expect(stdout).toMatch(/broken\.js\) +0 beans, inert/);
});

test.each([
  [['nowhere.js'], 'nowhere.js does not exist'],
  [['.'], 'is a folder'],
  [[save('empty.js', '')], 'is empty'],
  [[save('large.js', ' '.repeat(256 * 1024 + 1))], '256 KiB'],
  [[save('picture.png', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex'))], 'not a text file'],
  [[save('japanese.js', '\x1b$B$3$s\x1b(B '.repeat(3))], 'in UTF-8'],
  [new Array(7).fill('house'), 'at most 6'],
  [['house', '--turns', '1.5'], 'whole number from 1'],
  [['house', '--size', 'huge'], 'small, medium, full'],
  [['house', '--gif', 'no/folder.gif'], 'cannot be written'],
  [['house', '--gif', 'mine.js'], 'over a program'],
])('%j is refused', (args, message) => {
  const { status, stdout, stderr } = beans(args);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain(message);
});

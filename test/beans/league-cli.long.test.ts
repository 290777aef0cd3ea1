import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { shipped } from '../../src/beans/engine/programs.js';
import { packagePath } from '../../src/package.js';
import { program } from './sandbox-programs.js';

const COMMAND = [packagePath('dist/src/cli.js'), 'beans'];
const cwd = mkdtempSync(join(tmpdir(), 'league-'));
afterAll(() => rmSync(cwd, { recursive: true }));

function save(name, contents) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), contents);
}
const beans = (line) => spawnSync(process.execPath, [...COMMAND, ...line.split(' ')], { cwd, encoding: 'utf8' });

save('class/ann/bot.js', shipped('starter'));
save('class/ann/beans.d.ts', shipped('types'));
save('class/bob/bot.js', program('', { name: "'=1+1'" }));
save('class/broken.js', `${program('')}\nthrow new Error('one\\n\\x1b[2Jtwo');`);
save('class/empty\n.js', '');
save('notes/readme.txt', 'No program');
for (let index = 0; index < 65; index++) save(`crowd/${index % 5 ? 'many' : 'few'}/${index}.js`, program(''));

test('seeds give the same results on any number of cores, and each can be replayed alone', () => {
  const line = 'starter --seeds 2 --seed s --turns 60 --json';
  const { status, stdout, stderr } = beans(`${line} --csv seeds.csv`);
  expect([status, stderr]).toEqual([0, expect.stringContaining('2 of 2 matches')]);
  expect(beans(`${line} --cores 1`).stdout).toBe(stdout);
  const { programs, matches, differences } = JSON.parse(stdout);
  const scores = ({ score }) => score;
  const alone = JSON.parse(beans('house starter --seed s-2 --turns 60 --json').stdout).peoples.map(scores);
  expect(Math.max(...alone)).toBeGreaterThan(0);
  expect(matches[1].sides.map(scores)).toEqual(alone);
  expect(programs[0].meanScore.value).toBe((matches[0].sides[0].score + alone[1]) / 2);
  expect(differences).toMatchObject([{ against: 1, verdict: 'too-few-seeds' }]);
  expect(readFileSync(join(cwd, 'seeds.csv'), 'utf8').trim().split('\r\n')).toHaveLength(5);
});

test('a fresh seed can be copied from the CSV as it is', () => {
  expect(beans('starter --seeds 1 --turns 1 --csv fresh.csv').status).toBe(0);
  expect(readFileSync(join(cwd, 'fresh.csv'), 'utf8')).toMatch(/^"s[0-9a-f]{8}-1",1,/m);
});

test('in a league, files that do not load forfeit, the others play, and names stay text', () => {
  const { status, stdout, stderr } = beans('class --league --seed s --turns 60 --csv league.csv');
  expect(status).toBe(0);
  expect(stderr).toMatch(/Forfeit: class\/broken\.js does not load.*Error: one/);
  expect(stderr).toContain('Forfeit: class/empty\\n.js is empty');
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  expect(stdout.split('\n').slice(1, 5)).toEqual([
    expect.stringMatching(/1 +6 +6 +0 +0 .*100% .*\(class\/ann\/bot\.js\)$/),
    expect.stringMatching(/2 +4 +4 +0 +2 .*=1\+1 \(class\/bob\/bot\.js\)$/),
    expect.stringMatching(/3 +0 +0 +0 +6 .*class\/broken\.js, forfeits$/),
    expect.stringMatching(/3 +0 +0 +0 +6 .*forfeits$/),
  ]);
  expect(readFileSync(join(cwd, 'league.csv'), 'utf8')).toContain(`2,"class/bob/bot.js","'=1+1",4,4,0,2,0,`);
});

test('Ctrl+C gives the matches that had ended, and leaves no process', async () => {
  const args = [...COMMAND, ...'starter house --league --seeds 10 --turns 20 --json'.split(' ')];
  const child = spawn(process.execPath, args, { cwd, detached: true });
  onTestFinished(() => void child.kill());
  let stdout = '';
  child.stdout.on('data', (chunk) => (stdout += chunk));
  const closed = once(child, 'close');
  // Only once: the last line, "Stopped after 2 of 20", comes as the process ends.
  await new Promise((resolve) => child.stderr.on('data', (chunk) => String(chunk).includes(' 2 of 20') && resolve()));
  process.kill(-child.pid, 'SIGINT');
  expect(await closed).toEqual([130, null]);
  const { complete, matches } = JSON.parse(stdout);
  expect([complete, matches.length >= 2, matches.length < 20]).toEqual([false, true, true]);
  expect(() => process.kill(-child.pid, 0)).toThrow('ESRCH');
});

test.each([
  ['class/broken.js --seeds 9', 'class/broken.js does not load'],
  ['class/broken.js house --league', 'at least 2 programs that load'],
  ['house --league', 'at least 2'],
  ['crowd --league', 'at most 64 programs, and you gave 65'],
  ['crowd/many --league --seeds 1000', '--seeds 37 or fewer'],
  ['class class/ann/bot.js --league', 'twice'],
  ['notes house --league', 'holds no .js'],
  ['nowhere house --league', 'does not exist'],
  ['class --league --gif a.gif', '--gif shows one match'],
  ['house --csv a.csv', 'add --seeds N or --league'],
  ['house --seeds 2 --csv class/broken.js', 'over a program'],
  ['house --seeds 0', 'from 1 to 1000'],
])('%s is refused', (line, message) => {
  expect(beans(line)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
});

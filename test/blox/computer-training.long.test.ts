import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { firstCheckpoint, Learner } from '../../bench/train/learner.js';
import { packagePath } from '../../src/package.js';
import { tempFolder } from '../support/server.js';

function train(folder, ...options) {
  const files = ['--checkpoint', join(folder, 'run.json'), '--out', join(folder, 'weights.ts')];
  const command = [packagePath('dist/bench/train/main.js'), ...files, ...options];
  return spawnSync(process.execPath, command, { encoding: 'utf8' });
}

test('a resumed run gives the weights of an unbroken one', () => {
  const [whole, resumed] = [tempFolder(), tempFolder()];
  const learner = new Learner(firstCheckpoint({ seed: 'test', rounds: 2 }));
  learner.round();
  writeFileSync(join(resumed, 'run.json'), JSON.stringify(learner.checkpoint()));
  expect(train(whole, '--seed', 'test', '--rounds', '2').stdout).toContain('Round 2 of 2');
  expect(train(resumed, '--seed', 'test', '--rounds', '2').stdout).toContain('Resuming after round 1');
  expect(readFileSync(join(resumed, 'weights.ts'), 'utf8')).toBe(readFileSync(join(whole, 'weights.ts'), 'utf8'));
  expect(existsSync(join(resumed, 'run.json'))).toBe(false);
});

test.each([
  ['{"seed":', /cannot be read/],
  ['null', /not a checkpoint/],
  [JSON.stringify(firstCheckpoint({ seed: 'other', rounds: 5 })), /--seed other --rounds 5/],
])('a checkpoint that does not fit is refused, and kept: %#', (text, cause) => {
  const folder = tempFolder();
  writeFileSync(join(folder, 'run.json'), text);
  const { status, stderr } = train(folder, '--rounds', '1');
  expect(status).toBe(1);
  expect(stderr).toMatch(cause);
  expect(readFileSync(join(folder, 'run.json'), 'utf8')).toBe(text);
});

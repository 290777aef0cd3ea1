import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { maze } from '../../src/games/maze/index.js';
import { go } from '../../src/games/maze/rules/index.js';
import { DIRECTIONS, MAX_STEPS } from '../../src/games/maze/rules/types.js';
import { after, shown } from './example.js';

function preview(state, direction) {
  const [view, scene] = shown(state);
  return maze.words.preview(view, go(direction), scene);
}

test('each previewed step has a picture of its own', async () => {
  const [view, scene] = shown(after('e'));
  const files = await Promise.all(
    [undefined, ...DIRECTIONS].map((preview) => encodePng(maze.pictures.draw(view, { ...scene, preview }), 'maze')),
  );
  expect(new Set(files.map((file) => file.toString('base64'))).size).toBe(5);
});

test('a preview warns of a fight that would be fatal, and does not tell which door hides it', () => {
  for (const direction of ['north', 'east'])
    expect(preview(after('e', { hp: 40 }), direction)).toMatch(/a monster may be there\. ⚠️ You would not survive/);
  expect(preview(after('e', { hp: 41 }), 'east')).not.toContain('survive');
  expect(preview(after('e', { hp: 40 }), 'west')).toBe('You go **west**: back to a visited room.');
});

test('a preview warns of the last step', () => {
  const pacing = 'ew'.repeat(MAX_STEPS / 2 - 1);
  expect(preview(after(pacing), 'east')).not.toContain('last step');
  expect(preview(after(`${pacing}e`), 'west')).toContain('last step');
});

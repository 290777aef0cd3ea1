import { expect, test } from 'vitest';
import { packagePath } from '../../src/package.js';
import { expectNewGamePlays } from '../install/new-game.js';
import { components, emptyServer } from '../support/server.js';

test('new, check and GAMES give a playable game', () =>
  expectNewGamePlays(process.execPath, packagePath('dist/src/cli.js')));

test('the example is played by taps to its end, against its computer', async () => {
  const s = await emptyServer();
  await s.spawn({ GAMES: packagePath('examples/four-in-a-row') });
  await s.command(s.ann, 'four-in-a-row challenge', { level: 'careful' });
  const isOver = () => components(s.lastPublic()).some(({ label }) => label === 'Rematch');
  const column = () => components(s.lastPublic()).find(({ label }) => /^\d$/.test(label));
  let tapped: unknown;
  for (;;) {
    await s.discord.until(() => s.lastPublic() && s.lastPublic().id !== tapped && (isOver() || column()));
    if (isOver()) break;
    tapped = s.lastPublic().id;
    await s.click(s.ann, s.lastPublic(), column().label);
  }
  expect(s.lastPublic().content).toMatch(/Careful bot.* dropped a piece in column \d/);
  await s.discord.until(() => s.lastPublic().attachments.length);
  expect(s.lastPublic().attachments[0].description).toContain('The rows, from the top');
});

import { expect, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { think } from '../../src/jobs/game-tasks.js';
import { computerTurn } from '../../src/manager/match/computer.js';
import { DAY } from '../../src/manager/time.js';
import { EVERYDAY_PERMISSIONS, Permission } from '../../src/playground/standin/index.js';
import { emptyServer, expectRefusal, privateOf, publicOf, server } from '../support/server.js';

test('the computer plays at once, answers each move, and the game is unrated', async () => {
  const s = await server();
  await expectRefusal(
    s,
    () => s.command(s.ann, 'blox challenge', { opponent: s.bob, level: 'easy' }),
    /Leave out either/,
  );
  const start = await s.command(s.ann, 'blox challenge', { opponent: s.discord.bot });
  expect([publicOf(start).content, privateOf(start).components.length > 0]).toEqual([
    expect.stringMatching(/Normal bot/),
    true,
  ]);
  s.discord.setBotPermissions(s.channel, EVERYDAY_PERMISSIONS & ~Permission.sendMessages);
  for (let turn = 0; turn < 2; turn++) {
    const { messages } = await s.command(s.ann, 'blox exchange');
    expect(messages.map(({ visibleTo, pinged }) => [visibleTo, pinged])).toEqual([
      [undefined, []],
      [s.ann.id, []],
      [undefined, []],
    ]);
    expect(messages[0].content).toMatch(/is thinking/);
  }
  for (const name of ['game draw', 'game claim'])
    await expectRefusal(s, () => s.command(s.ann, name), /opponent who is a person/);
  expect(publicOf(await s.command(s.ann, 'blox pause')).content).toMatch(/paused the game/);
  expect(publicOf(await s.resign(s.ann))).toMatchObject({
    content: expect.stringMatching(/Unrated.*computer/),
    pinged: [],
  });

  await s.click(s.ann, s.lastPublic(), 'Rematch');
  expect((await s.table()).match).toMatchObject({
    players: [{ level: 'normal' }, { id: s.ann.id }],
    moves: [[0, expect.any(String), expect.any(Number)]],
  });
});

test('against the computer there is a reminder, but no deadline; in a thread it plays too', async () => {
  const s = await server();
  await s.command(s.ann, 'blox challenge', { level: 'easy' });
  expect(s.lastPublic().content).not.toContain('<t:');
  expect(await s.pass(2 * DAY)).toMatchObject([{ content: expect.stringMatching(/still your turn\.$/) }]);
  expect(await s.pass(2 * DAY)).toEqual([]);
  await s.command(s.bob, 'blox challenge', { level: 'easy' });
  const [thread] = s.discord.threads(s.channel);
  await s.command(s.bob, 'blox exchange', {}, thread);
  expect((await s.table(thread)).match.moves).toHaveLength(2);
});

test('a kill in mid-thought still gives the move, and the same one; the computer sees no more than its seat', async () => {
  const s = await emptyServer();
  const run = await s.spawn();
  await s.command(s.ann, 'blox challenge', { level: 'hard' });
  await s.command(s.ann, 'blox exchange');
  await run.kill();
  const table = await s.table();
  expect(table.match.moves).toHaveLength(1);
  const { question } = computerTurn(s.manager.games, table.match);
  expect(question.view).toEqual(GAMES[0].rules.view(table.match.state, 1));
  expect(JSON.stringify(question)).not.toContain(table.match.seed);

  await s.start();
  await s.pass(0);
  expect((await s.table()).match.moves).toEqual([
    [0, expect.any(String), expect.any(Number)],
    [1, await think(question), expect.any(Number)],
  ]);
  expect(s.lastPublic().content).toContain(`<@${s.ann.id}>, your turn`);
});

import { expect, test } from 'vitest';
import { MINUTE } from '../../src/manager/time.js';
import { EVERYDAY_PERMISSIONS, Permission } from '../../src/playground/standin/index.js';
import { emptyServer, privateOf, publicOf, server } from '../support/server.js';
import { LONG, program, result, results, submit, upload } from './beans-kit.js';

test(
  'a match survives kill -9, and a chosen seed is unrated and stays text',
  async () => {
    const s = await emptyServer();
    const run = await s.spawn();
    for (const member of [s.ann, s.bob])
      await (await s.command(member, 'beans submit', upload(program('idle')))).until(
        ({ messages }) => messages[0]?.content,
        LONG,
      );
    await s.command(s.ann, 'beans match', { opponent: s.bob, seed: '**@here**' });
    await s.discord.until(() => s.lastPublic().content.includes('%'), LONG);
    await run.kill();
    await s.start();
    expect((await result(s)).content).toMatch(/Seed: \\\*\\\*@\u200bhere.*seed was chosen/s);
    expect(s.discord.messages(s.channel)[0].content).toMatch(/Finished/);
  },
  LONG,
);

test(
  'a match against the house that outlasts its interaction is posted by the bot, as text if it must',
  async () => {
    const s = await server();
    await submit(s, s.ann, program('idle'));
    await s.command(s.ann, 'beans match');
    s.discord.setBotPermissions(s.channel, EVERYDAY_PERMISSIONS & ~Permission.attachFiles);
    await s.pass(16 * MINUTE);
    expect(await result(s)).toMatchObject({
      content: expect.stringMatching(/1.` \*\*The house.*house played.*Attach Files/s),
      attachments: [],
      pinged: [s.ann.id],
    });
  },
  LONG,
);

test('a member has one trial at a time, and deleting their data cancels their match', async () => {
  const s = await server();
  const answers = await Promise.all([submit(s, s.bob, program('one')), submit(s, s.bob, program('two'))]);
  expect(answers.filter((answer) => /still on trial/.test(answer))).toHaveLength(1);
  await submit(s, s.ann, program('idle'));
  const progress = publicOf(await s.command(s.ann, 'beans match', { opponent: s.bob, size: 'full' }));
  await s.click(s.bob, privateOf(await s.command(s.bob, 'privacy delete')), 'Delete my data');
  await s.discord.until(() => progress.content.includes('Cancelled'), LONG);
  expect(results(s)).toEqual([]);
});

test(
  'a result waits for Discord however often it fails, and for no program that is damaged meanwhile',
  async () => {
    const s = await server();
    await submit(s, s.ann, program('idle'));
    await s.command(s.ann, 'beans match');
    const lift = s.discord.fail({ method: 'post', path: /webhooks|messages$/, status: 500 });
    const failures = async () => (await s.table()).outbox[0]?.failures;
    await expect.poll(failures, { timeout: LONG }).toBe(1);
    for (let tries = 0; tries < 3; tries++) await s.pass(10 * MINUTE);
    expect(await failures()).toBe(4);
    lift();
    const key = `program/${s.guild.id}/${s.ann.id}`;
    await s.backend.commit([{ key, expected: await s.backend.get(key), next: '{' }]);
    await s.pass(10 * MINUTE);
    expect(await result(s)).toMatchObject({
      content: expect.stringMatching(/1.` \*\*The house/),
      attachments: [{}, {}],
    });
  },
  LONG,
);

test(
  'a cancelled match leaves alone the one that its member books next',
  async () => {
    const s = await server();
    for (const member of [s.ann, s.bob]) await submit(s, member, program('idle'));
    await s.command(s.ann, 'beans match', { opponent: s.bob });
    await s.discord.until(() => s.lastPublic().content.includes('%'), LONG);
    const first = s.lastPublic();
    await s.click(s.bob, privateOf(await s.command(s.bob, 'privacy delete')), 'Delete my data');
    await s.command(s.ann, 'beans match');
    await s.discord.until(() => first.content.includes('Cancelled'), LONG);
    await s.pass(MINUTE);
    expect((await result(s)).content).toMatch(/The house/);
  },
  LONG,
);

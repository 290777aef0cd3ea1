import { expect, test } from 'vitest';
import { PROGRAMS } from '../../src/beans/bookings/records.js';
import { DAY, MINUTE } from '../../src/manager/time.js';
import { EVERYDAY_PERMISSIONS, Permission } from '../../src/playground/standin/index.js';
import { emptyServer, expectRefusal, privateOf, publicOf, server } from '../support/server.js';

const LONG = 240_000;
const program = (name, turn = '') =>
  `function getClientName() { return ${JSON.stringify(name)}; }\nfunction initGame() {}\nfunction playTurn() {\n${turn}\n}\n`;
const upload = (data) => ({ program: { name: 'mine.js', data: Buffer.from(data) } });
const submit = async (s, member, data) => privateOf(await s.command(member, 'beans submit', upload(data))).content;
const results = (s) => s.discord.messages(s.channel).filter(({ components }) => components.length > 0);

async function result(s, count = 1) {
  await s.discord.until(() => results(s).length === count, LONG);
  for (const kind of ['booking', 'outbox'])
    await expect.poll(() => s.backend.range(`${kind}/`, `${kind}/~`, 1)).toEqual([]);
  return results(s).at(-1);
}

test('a program is tried and stored privately; a mistake names its line and the previous program stays', async () => {
  const s = await server();
  const [starter, types] = privateOf(await s.command(s.ann, 'beans starter')).attachments;
  expect([starter.filename, types.filename]).toEqual(['starter.js', 'beans.d.ts']);
  const notepad = Buffer.from(`\ufeff${starter.data.toString().replaceAll('\n', '\r\n')}`, 'utf16le');
  expect(await submit(s, s.ann, notepad)).toMatch(/passed its trial/);
  expect(await submit(s, s.ann, program('x', 'let = = 1;'))).toMatch(/syntax error on line 4.*previous program stays/s);
  expect(await submit(s, s.ann, program('x', 'throw new Error("@everyone **boo**");'))).toMatch(
    /line 4.*@\u200beveryone \\\*\\\*boo/s,
  );
  expect(await submit(s, s.bob, program('x', 'for (;;);'))).toMatch(/thinking time.*Nothing was stored/s);
  expect(await submit(s, s.ann, program('x').padEnd(256 * 1024 + 1))).toMatch(/256 KiB/);
  expect((await s.store.get(PROGRAMS, [s.guild.id, s.ann.id])).source).toBe(starter.data.toString());
  await expectRefusal(s, () => s.command(s.bob, 'beans match'), /You have no program/);
  await expectRefusal(s, () => s.command(s.ann, 'beans match', { opponent: s.bob }), /Bob\*\* has no program/);
  expect(privateOf(await s.command(s.ann, 'help', { game: 'beans' })).attachments).toHaveLength(1);
  expect(s.discord.everPublic).toEqual([]);
});

test(
  'a match shows progress, posts its film, gives each author their log, and is rated once a day',
  async () => {
    const s = await server();
    await submit(s, s.ann, privateOf(await s.command(s.ann, 'beans starter')).attachments[0].data);
    await submit(
      s,
      s.bob,
      program('@everyone', 'if (getTurn() === 50) log("my secret"); if (getTurn() === 60) for (;;);'),
    );
    const progress = publicOf(await s.command(s.ann, 'beans match', { opponent: s.bob }));
    expect(privateOf(await s.command(s.ann, 'beans match')).content).toMatch(/already have a match/);
    const first = await result(s);
    expect(s.discord.everPublic.some(({ id, content }) => id === progress.id && content.includes('%'))).toBe(true);
    expect(first).toMatchObject({
      pinged: [s.ann.id],
      attachments: [{ filename: 'beans.gif' }, { filename: 'beans-scores.png' }],
    });
    expect(first.content).toMatch(
      /1.` \*\*Ann.*[1-9]\d* beans.*1138.*\n.*Bob.*0 beans · went inert.*\n.*Seed: \w{32}$/,
    );
    const logOf = async (member) => privateOf(await s.click(member, first, 'My log'));
    expect((await logOf(s.bob)).attachments[0].data.toString()).toContain('my secret');
    expect((await logOf(s.ann)).attachments[0]?.data.toString() ?? '').not.toContain('my secret');
    expect((await logOf(s.eve)).content).toMatch(/no log of yours/);
    expect(JSON.stringify(s.discord.everPublic.map(({ content }) => content))).not.toContain('my secret');

    await s.command(s.eve, 'beans match', { opponent: s.bob, opponent2: s.ann });
    expect((await result(s, 2)).content).toMatch(/already been rated/);
    expect(publicOf(await s.command(s.eve, 'leaderboard', { game: 'beans' })).content).toMatch(
      /Ann.*1 won, 0 drawn, 0 lost/,
    );
    await s.pass(8 * DAY);
    expect((await logOf(s.bob)).content).toMatch(/kept for 7 days/);
  },
  LONG,
);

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

test('a server’s queue is bounded', async () => {
  const s = await server();
  const house = { opponent: s.discord.bot, opponent2: s.discord.bot, size: 'full' };
  const members = Array.from({ length: 21 }, (_, index) => s.discord.addMember(s.guild, { username: `m${index}` }));
  const asked = await Promise.all(members.map((member) => s.command(member, 'beans match', house)));
  expect(asked.filter(({ messages }) => messages.some(({ content }) => /queue is full/.test(content)))).toHaveLength(1);
});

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

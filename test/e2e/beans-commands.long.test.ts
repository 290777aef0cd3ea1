import { expect, test } from 'vitest';
import { PROGRAMS } from '../../src/beans/bookings/records.js';
import { DAY } from '../../src/manager/time.js';
import { unpackPage } from '../beans/viewer-kit.js';
import { expectRefusal, privateOf, publicOf, server } from '../support/server.js';
import { LONG, program, result, submit } from './beans-kit.js';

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
  'a match shows progress, posts its film, gives each author their log, and is rated unless it is staged',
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
      pinged: [s.ann.id, s.bob.id],
      attachments: [{ filename: 'beans.gif' }, { filename: 'beans-scores.png' }],
    });
    expect(first.content).toMatch(
      /1.` \*\*Ann.*[1-9]\d* beans.*1138.*\n.*Bob.*0 beans · went inert.*\n.*Seed: \w{32}$/,
    );
    const logOf = async (member) => privateOf(await s.click(member, first, 'My log'));
    expect((await logOf(s.bob)).attachments[0].data.toString()).toContain('my secret');
    expect((await logOf(s.ann)).attachments[0]?.data.toString() ?? '').not.toContain('my secret');
    const pageOf = async (member) => unpackPage((await logOf(member)).attachments.at(-1).data.toString()).contents;
    const [anns, bobs] = [await pageOf(s.ann), await pageOf(s.bob)];
    expect(anns.peoples[1]).toEqual({ name: 'Bob (@everyone)' });
    expect(JSON.stringify(bobs.peoples[1].own.entries)).toContain('my secret');
    expect((await logOf(s.ann)).content).toMatch(/Harvested [1-9]/);
    expect((await logOf(s.eve)).content).toMatch(/no log of yours/);
    expect(JSON.stringify(s.discord.everPublic.map(({ content }) => content))).not.toContain('my secret');

    await s.command(s.eve, 'beans match', { opponent: s.bob, opponent2: s.ann });
    expect((await result(s, 2)).content).toMatch(/Unrated: whoever asked for it had no program/);
    expect(publicOf(await s.command(s.eve, 'leaderboard', { game: 'beans' })).content).toMatch(
      /Ann.*1 won, 0 drawn, 0 lost/,
    );
    await s.click(s.ann, privateOf(await s.command(s.ann, 'privacy delete')), 'Delete my data');
    expect((await pageOf(s.bob)).peoples).toEqual([{}, bobs.peoples[1]]);
    await s.pass(8 * DAY);
    expect((await logOf(s.bob)).content).toMatch(/kept for 7 days/);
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

test(
  'a TypeScript attachment is taken, and a refusal gives the callers and the way out',
  async () => {
    const s = await server();
    const send = async (turn) => {
      const source = `export const getClientName = (): string => 'Typed';\nexport function initGame(): void {}
      function ask(): void { ${turn} }\nexport function playTurn(): void { ask(); }`;
      const file = { name: 'mine.ts', contentType: 'video/mp2t', data: Buffer.from(source) };
      return privateOf(await s.command(s.ann, 'beans submit', { program: file })).content;
    };
    expect(await send('getPos();')).toMatch(/Typed.*passed its trial/s);
    expect(await send('readline();')).toMatch(/line 3.*in playTurn, line 4.*no input to read with readline/s);
  },
  LONG,
);

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { shipped } from '../../src/beans/engine/programs.js';
import { TROPHIES } from '../../src/manager/results/trophies.js';
import { DAY, MINUTE } from '../../src/manager/time.js';
import { LONG, program } from '../e2e/beans-kit.js';
import { privateOf, spawnCli } from '../support/server.js';
import { fileOf, signedUp, talker, textsOf, WAIT } from './kit.js';

test(
  'a contest runs from its sign-up to its trophy, and keeps its secrets',
  async () => {
    const sources = [shipped('starter'), talker('bob'), 'function (', talker('dan')];
    const s = await signedUp(sources, { collect: true, starts: '1m', turns: 60 });
    await s.command(s.entrants[3], 'beans withdraw');
    await s.command(s.bob, 'beans submit', { program: { name: 'bot.ts', data: Buffer.from(talker('bob')) } });
    await s.pass(MINUTE);
    // Frozen: neither of these changes what plays.
    await s.keep(s.ann, program('idle'));
    await s.command(s.bob, 'beans withdraw');

    const { secret } = (await s.contest()).contest;
    const early = [];
    for (const command of ['tournament export', 'tournament standings', 'privacy export', 'lobby'])
      for (const member of [s.ann, s.eve]) early.push(...(await s.command(member, command)).messages);
    expect((await s.contest()).stage).toBe('running');
    expect(textsOf([...early, ...s.discord.everPublic])).toMatch(/of 6 matches played/);
    expect(textsOf([...early, ...s.discord.everPublic])).not.toContain(secret);
    expect(textsOf(early)).not.toContain('bob speaks');

    const ending = await s.ending();
    expect(s.discord.messages(s.channel)).toHaveLength(3);
    expect(ending.pinged).toEqual([s.ann.id]);
    expect(ending.content).toMatch(new RegExp(`1 member had no program.*--seed r1-${secret}`, 's'));
    expect(ending.attachments.map(({ filename }) => filename)).toEqual([
      'standings.png',
      'best-two.gif',
      'standings.csv',
      'matches.csv',
    ]);
    expect(await s.store.get(TROPHIES, [s.guild.id, s.ann.id])).toMatchObject({
      firsts: 1,
      latest: [{ game: 'beans' }],
    });
    expect(s.logs.join()).not.toContain(secret);
    const rows = fileOf(ending, 'matches.csv').toString().split('\r\n');
    expect(rows.filter((row) => /"'=Cat".*"forfeit"/.test(row))).toHaveLength(4);

    const tap = async (member, label) => privateOf(await s.click(member, ending, label));
    expect(textsOf([await tap(s.bob, 'My logs')])).toMatch(/bob speaks/);
    expect(textsOf([await tap(s.ann, 'My logs')])).not.toMatch(/bob speaks/);
    expect(textsOf([await tap(s.entrants[2], 'My logs')])).toMatch(/SyntaxError/);
    expect((await tap(s.eve, 'My logs')).attachments).toEqual([]);
    expect((await tap(s.ann, 'Entries (organiser)')).attachments).toEqual([]);
    expect(textsOf((await s.command(s.ann, 'tournament export')).messages)).not.toContain('bob speaks');
    const entries = async () => unzipSync(fileOf(await tap(s.eve, 'Entries (organiser)'), 'entries.zip'));
    expect(Object.keys(await entries())).toEqual(['01-ann.js', '02-bob.ts', '03-cat.js']);

    for (const [name, data] of Object.entries(await entries())) writeFileSync(join(s.folder, name), data);
    const [, score, command] = /"Ann","Bob",(\d+),0,.*"tourelle (.*)"/.exec(rows.join('\n'));
    const rerun = spawnCli(s.folder, {}, [...command.split(' '), '--json']);
    expect(await rerun.exited).toBe(0);
    expect(Number(score)).toBeGreaterThan(0);
    expect(JSON.parse(/\{.*\}/s.exec(rerun.output)[0]).peoples.map((people) => people.score)).toEqual([
      Number(score),
      0,
    ]);

    await s.confirm(s.bob, 'privacy delete', {}, 'Delete my data');
    await expect.poll(() => s.keys('erasure/'), WAIT).toEqual([]);
    await s.pass(MINUTE);
    expect(Object.keys(await entries())).toEqual(['01-ann.js', '03-cat.js']);
    expect(fileOf(ending, 'best-two.gif')).toBeUndefined();
    expect(textsOf([ending])).not.toMatch(/bob/i);
    await s.pass(30 * DAY);
    await expect.poll(() => s.keys('contest-'), WAIT).toEqual([]);
    expect((await tap(s.ann, 'My logs')).content).toMatch(/kept for 30 days/);
  },
  LONG,
);

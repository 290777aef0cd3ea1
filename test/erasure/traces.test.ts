import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COLLECTIONS } from '../../src/collections.js';
import { GAMES } from '../../src/games/index.js';
import { Manager } from '../../src/manager/manager.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { erase } from '../../src/manager/members/erasure/erase.js';
import { ERASURES, requestErasure } from '../../src/manager/members/erasure/record.js';
import { addToOutbox } from '../../src/manager/outbox/outbox.js';
import { RATINGS } from '../../src/manager/results/ratings.js';
import { MINUTE } from '../../src/manager/time.js';
import { openBackend } from '../../src/store/backends/open.js';
import { parseKey } from '../../src/store/record.js';
import { Store } from '../../src/store/store.js';
import { otherConnection, placeOf, playerOf, privateOf, publicOf } from '../support/server.js';
import { entriesOf } from '../upgrade/release.js';
import { club, confirm, fill, noneLeft, ratedMatch, tracesIn, tracesInFiles, tracesInMessages } from './kit.js';

test('an erasure that a kill cut off goes on at the next start, and nothing names the member again', async () => {
  const s = await club();
  const { unposted, solo, beans } = await fill(s);
  await requestErasure(s.manager, s.ann.id);
  const before = s.discord.everPublic.length;
  await s.start();
  await noneLeft(s, 'erasure', 'outbox', 'rename');
  expect(tracesInFiles(s)).toEqual([]);

  for (const channel of [s.channel, unposted, solo]) expect(s.lastPublic(channel).content).toMatch(/\?\?\?/);
  expect(s.lastPublic(beans).content).toMatch(/\?\?\?.*Bobbeans/s);
  await s.command(s.bob, 'board');
  expect(publicOf(await s.command(s.bob, 'game replay')).attachments).toHaveLength(1);
  expect(publicOf(await s.command(s.bob, 'leaderboard', { game: 'blox' })).content).toContain('Bob');
  await s.command(s.bob, 'leaderboard', { game: 'maze' });
  // Taking the arrows off an old board says nothing new.
  const earlier = s.discord.everPublic.slice(0, before);
  const isNew = ({ id, content }) => !earlier.some((old) => old.id === id && old.content === content);
  const posted = s.discord.everPublic.slice(before).filter(isNew);
  expect(tracesInMessages(s, posted)).toEqual([]);
  expect(posted.map(({ content }) => content).join()).not.toContain('<@>');
  expect(await s.store.get(RATINGS, [s.guild.id, 'blox', s.bob.id])).toMatchObject({ wins: 1 });
  expect(privateOf(await s.command(s.ann, 'maze daily')).content).toMatch(/had today’s attempt/);
});

test('cut after any commit, an erasure is still due, and ends the same', async () => {
  const s = await club();
  await fill(s);
  await requestErasure(s.manager, s.ann.id);
  const entries = await entriesOf(s.backend);
  for (let cut = 0, finished = false; !finished; cut++) {
    const location = { kind: 'sqlite', path: join(s.folder, `cut-${cut}.sqlite`) };
    const backend = await openBackend(location);
    await backend.commit(entries.map(([key, next]) => ({ key, next })));
    let allowed = cut;
    const mortal = (call) => (input) => (allowed-- > 0 ? call(input) : Promise.reject(new Error('killed')));
    const dying = { ...backend, commit: mortal(backend.commit), purge: mortal(backend.purge) };
    finished = await erase(new Manager(new Store(dying, COLLECTIONS), GAMES), s.ann.id).then(Boolean, (error) => {
      expect(error.message).toContain('killed');
      return false;
    });

    const store = new Store(backend, COLLECTIONS);
    const due = (await store.due(Date.now() + MINUTE, 100)).map(parseKey).filter(({ name }) => name === ERASURES.name);
    expect(due).toHaveLength(finished ? 0 : 1);
    for (const { id } of due) await erase(new Manager(store, GAMES), id[0]);
    expect(tracesInFiles(s, location.path), `cut ${cut}`).toEqual([]);
    expect(await store.get(RATINGS, [s.guild.id, 'blox', s.bob.id])).toMatchObject({ wins: 1, losses: 0 });
    expect((await entriesOf(backend, 'outbox/')).join().match(/"kind":"ended"/g)).toHaveLength(3);
    if (finished) expect(cut).toBeGreaterThan(15);
    await backend.close();
  }
});

test('the answer comes first, and others play during a long erasure', async () => {
  const s = await club();
  await ratedMatch(s);
  const { match } = await s.table();
  const past = { ...match, clocks: [], ranks: [1, 2], ending: { reason: 'rules', at: 0 } };
  for (let batch = 0; batch < 5; batch++) {
    await s.store.transact(async (transaction) => {
      for (let index = 0; index < 100; index++) {
        const id = `past-${batch}-${index}`;
        transaction.put(MATCHES, [s.guild.id, id], { ...past, id });
      }
    });
  }
  const question = privateOf(await s.command(s.ann, 'privacy delete'));
  s.discord.click(s.ann, question, 'erase');
  await s.discord.until(() => /being deleted/.test(question.content));
  const other = s.discord.command(s.eve, s.discord.addChannel(s.guild), 'maze start');
  await s.discord.until(() => publicOf(other), 30_000);
  expect(question.content).toMatch(/being deleted/);
  await s.bot.idle();
  expect([question.content, tracesInFiles(s)]).toEqual([expect.stringMatching(/is deleted/), []]);
});

test.each([
  ['at once', 0],
  ['at the next start, if the file is large', 20e6],
])('what the first release left in free pages goes %s', async (_, padding) => {
  const s = await club();
  const database = otherConnection(s);
  await database.query('CREATE TABLE padding AS SELECT zeroblob(?)', padding);
  await database.query("INSERT INTO keyv VALUES ('old', ?)", `${s.ann.displayName} `.repeat(50_000));
  await database.query("DELETE FROM keyv WHERE key = 'old'");
  await confirm(s);
  if (padding > 0) {
    expect(s.logs.join()).toContain('at the next start');
    await s.stop();
    await s.start();
  }
  expect(tracesInFiles(s)).toEqual([]);
});

test('a reader that holds the log only puts the purge off', async () => {
  const s = await club();
  await s.command(s.ann, 'settings', { pings: false });
  const database = otherConnection(s);
  await database.query('BEGIN');
  await database.query('SELECT * FROM keyv');
  expect((await confirm(s)).content).toMatch(/being deleted/);
  expect(tracesIn(s, (await entriesOf(s.backend)).join())).toEqual([]);
  await database.query('COMMIT');
  await s.pass(MINUTE);
  await noneLeft(s, 'erasure');
  expect(tracesInFiles(s)).toEqual([]);
});

test('erasure does not start the day’s count of rated results again', async () => {
  const s = await club();
  s.clock.ahead = 36 * 60 * MINUTE - (Date.now() % (24 * 60 * MINUTE));
  const endings = [];
  for (let round = 0; round < 4; round++) {
    await ratedMatch(s);
    await confirm(s);
    endings.push((await s.store.get(MATCHES, [s.guild.id, (await s.table()).lastMatchId])).ending.unrated);
    await s.pass(MINUTE);
  }
  expect(endings).toEqual([undefined, undefined, undefined, 'limit']);
  expect(await s.store.get(RATINGS, [s.guild.id, 'blox', s.bob.id])).toMatchObject({ wins: 3 });
});

test('an announcement that waits behind a slow post loses the name', async () => {
  const s = await club();
  await s.command(s.eve, 'blox challenge', { opponent: s.bob });
  const { lobby } = await s.table();
  const events = [s.eve, s.ann].map((member) => ({
    about: 'lobby',
    kind: 'expired',
    lobby: { ...lobby, id: 'old', challenger: playerOf(member), messageId: undefined },
  }));
  const erased = s.discord.until(
    () => s.discord.messages(s.channel, s.ann).at(-1).content.includes('is deleted'),
    60_000,
  );
  s.discord.fail({ method: 'post', path: /messages$/, until: erased, times: 1 });
  await s.store.transact((transaction) =>
    addToOutbox(transaction, placeOf(s.channel), events, { at: s.clock.now(), dueAt: 0 }),
  );
  await expect.poll(async () => (await s.table()).outbox[0].dueAt).toBeGreaterThan(0);
  await confirm(s);
  await noneLeft(s, 'outbox');
  expect(s.lastPublic().content).toContain('???');
  expect(tracesInMessages(s, [s.lastPublic()])).toEqual([]);
});

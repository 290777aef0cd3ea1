import { expect, test } from 'vitest';
import { copyPast } from '../../bench/load/past-matches.js';
import { redisTest, startRedis } from '../support/redis.js';
import { buttonOf, privateOf, publicOf, server } from '../support/server.js';
import { upgradedClub } from '../upgrade/club.js';
import { SOURCES } from '../upgrade/release.js';
import { finished, forge, history, listed, press } from './kit.js';

/** As the first release left a match: with a channel or none, and no word on who could see it. */
const released = ({ place }, channelId) => ({ watchable: undefined, place: { ...place, channelId } });

test('a member who did not play finds the first release’s match of an open channel', async () => {
  const { command, use, members, channels, discord, stored } = await upgradedClub(SOURCES[0]);
  const channel = channels['blox-finished'];
  const { lastMatchId } = await stored('channel', channel.guildId, channel.id);
  const stranger = discord.addMember({ id: channel.guildId }, { username: 'stranger' });
  const list = privateOf(await command(stranger, channel, 'history', { player: members.ann }));
  expect(listed(list)).toContain(lastMatchId);
  for (const id of listed(list)) {
    const { day, place } = await stored('match', channel.guildId, id);
    expect([day, discord.channel(place.channelId)?.id]).toEqual([undefined, place.channelId]);
    expect(privateOf(await use(stranger, list, 'past-open', id)).content).toContain('As a spectator saw it');
  }
});

test('such a match stays with its players unless its channel is known, and is not private', async () => {
  const s = await server();
  const model = await finished(s);
  const open = s.discord.addChannel(s.guild);
  const closed = s.discord.addChannel(s.guild, { private: true });
  const secret = s.discord.addThread(open, { private: true, withBot: true });
  const shown = [open.id, s.discord.addThread(open).id];
  const hidden = ['', '404', closed.id, s.discord.addThread(closed).id, secret.id];
  const places = [...shown, ...hidden];
  const ids = await copyPast(s.store, model, places.length, (index) => released(model, places[index]));
  const [daily] = await copyPast(s.store, model, 1, () => ({ ...released(model, open.id), day: '2026-01-01' }));

  for (const from of [s.channel, closed, secret])
    expect(listed(await history(s, s.eve, { player: s.ann }, from))).toEqual([model.id, ...ids.slice(0, 2)]);
  for (const id of [...ids.slice(2), daily])
    expect((await forge(s, s.eve, `past:${id}:0`)).content).toMatch(/no such finished match/);
  expect(listed(await history(s, s.bob, { player: s.ann })).toSorted()).toEqual([model.id, ...ids, daily].sort());
  expect(publicOf(await s.command(s.eve, 'game replay', { match: ids[0] })).attachments).toHaveLength(1);
  expect(publicOf(await s.command(s.ann, 'game replay', { match: ids[4] }))).toBeUndefined();
});

async function pagesBothWays(s) {
  const model = await finished(s);
  const hiddenRun = (index) => index >= 5 && index < 225;
  const all = await copyPast(s.store, model, 245, (index) => {
    if (hiddenRun(index)) return released(model, '404');
    return index % 3 === 0 ? {} : released(model, s.channel.id);
  });
  for (const [member, ids] of [
    [s.eve, [model.id, ...all.filter((_, index) => !hiddenRun(index))]],
    [s.bob, [model.id, ...all]],
  ]) {
    let page = await history(s, member, { player: s.ann });
    for (const [label, from] of [
      ['Older', 10],
      ['Older', 20],
      ['Newer', 10],
      ['Newer', 0],
    ]) {
      page = await press(s, member, page, label);
      expect(listed(page)).toEqual(ids.slice(from, from + 10));
    }
    expect(buttonOf(page, 'Newer').disabled).toBe(true);
  }
}

test('pages pass over the hidden ones, and list none twice', async () => pagesBothWays(await server()));

redisTest('on Redis, pages are the same, and a match has its review, profile and export', async () => {
  const s = await server({ settings: { STORE_URL: (await startRedis()).url } });
  await pagesBothWays(s);
  const review = privateOf(await s.command(s.ann, 'game review'));
  await expect.poll(() => review.attachments, { timeout: 30_000 }).toHaveLength(1);
  expect(privateOf(await s.command(s.bob, 'profile', { player: s.ann })).attachments).toHaveLength(1);
  const [{ data }] = privateOf(await s.command(s.ann, 'privacy export')).attachments;
  expect(JSON.parse(data).records.filter(({ kind }) => kind === 'review')).toHaveLength(1);
});

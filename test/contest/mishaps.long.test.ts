import { expect, test } from 'vitest';
import { TOURNAMENTS } from '../../src/manager/tournament/record.js';
import { LONG, program } from '../e2e/beans-kit.js';
import { components, privateOf } from '../support/server.js';
import { signedUp, talker, textsOf, WAIT } from './kit.js';

async function underWay(sources, options) {
  const s = await signedUp(sources, { turns: 5, ...options });
  await s.command(s.eve, 'tournament start');
  return s;
}

test(
  'after kill -9, a stored result is neither played nor counted again',
  async () => {
    const s = await signedUp([talker('ann'), talker('bob'), program('hangs', 'for (;;);')], { turns: 5 });
    await s.stop();
    const run = await s.spawn();
    await (await s.command(s.eve, 'tournament start')).until(({ messages }) => messages[0]?.content);
    await expect.poll(async () => (await s.played()).length, WAIT).toBeGreaterThan(0);
    await run.kill();
    // No match could give these scores, so playing it again would show.
    const marked = await s.store.update(TOURNAMENTS, s.id, (old) => ({
      ...old,
      pairings: old.pairings.map((pairing) => (pairing.result ? { ...pairing, scores: [77, 77] } : pairing)),
    }));
    const stored = marked.pairings.filter(({ result }) => result);
    expect(stored.length).toBeLessThan(6);
    await s.start();
    const ending = await s.ending();
    expect(await s.played()).toHaveLength(6);
    expect((await s.played()).filter(({ scores }) => scores[0] === 77)).toEqual(stored);
    expect(components(ending).map(({ label }) => label)).toEqual(['Where do I stand?', 'My logs']);
    expect(textsOf([privateOf(await s.click(s.entrants[2], ending, 'My logs'))])).toMatch(/inert/);
    expect(textsOf((await s.command(s.eve, 'tournament export')).messages)).not.toContain('speaks');
  },
  LONG,
);

test(
  'a withdrawal and an erasure forfeit every match, and take the entries away',
  async () => {
    const s = await underWay(['ann', 'bob', 'cat', 'dan'].map(talker), { collect: true });
    await expect.poll(async () => (await s.played()).length, WAIT).toBeGreaterThan(0);
    await s.confirm(s.ann, 'tournament withdraw', {}, 'Withdraw');
    await s.confirm(s.bob, 'privacy delete', {}, 'Delete my data');
    const ending = await s.ending();
    expect((await s.played()).filter(({ forfeit }) => forfeit)).toHaveLength(10);
    expect(ending.pinged).toEqual(s.entrants.slice(2).map(({ id }) => id));
    expect((await s.keys('')).filter((key) => key.includes(s.bob.id))).toEqual([]);
    const zip = textsOf((await s.command(s.eve, 'tournament export')).messages);
    expect(zip.match(/\w+ speaks/g)).toEqual(['cat speaks', 'dan speaks']);
  },
  LONG,
);

test.each([
  ['a cancellation', (s) => s.confirm(s.eve, 'tournament cancel', {}, 'Cancel the tournament')],
  ['the deletion of its channel', (s) => s.discord.deleteChannel(s.channel)],
])(
  '%s stops the matches, and gives nobody a trophy or the entries',
  async (_, stop) => {
    const s = await underWay(['ann', 'bob', 'cat'].map(talker), { collect: true, turns: 10_000 });
    await expect.poll(() => s.store.due(s.clock.now(), 10), WAIT).toEqual([]);
    await stop(s);
    await expect.poll(async () => (await s.contest()).stage, WAIT).toBe('cancelled');
    await expect.poll(() => s.store.due(s.clock.now() + 86_400_000, 10), WAIT).toEqual([]);
    expect(await s.played()).toEqual([]);
    expect(await s.keys('trophies/')).toEqual([]);
    expect(s.discord.everPublic.flatMap(components).map(({ label }) => label)).not.toContain('Entries (organiser)');
  },
  LONG,
);

import { expect } from 'vitest';
import { HOUR, MINUTE } from '../../src/manager/time.js';
import { privateOf } from '../support/server.js';
import { matching, upgradedClub } from './club.js';
import { EXPORTS, MANIFEST } from './release.js';

/** By channel, what the release still owed it. */
const OWED = {
  'unposted-move': [/Fay\*\* brought a piece in.*your turn/s],
  'unposted-moves': [/^Earlier: .*Fay\*\* exchanged/, /Gus\*\* demolished.*your turn/s],
  'unposted-ending': [/Gus\*\* resigned.*Fay\*\* wins.*1138.*927/s],
  'unposted-offer': [/Fay\*\* offers.*draw/],
  'unposted-overdue': [/Fay\*\* is out of time/],
  'unposted-invitation': [/Fay\*\* challenges.*Battleship/],
  'unposted-start': [/Gus\*\* accepted/, /Fay\*\* vs \*\*Gus/],
  'unposted-maze-step': [/Fay\*\* goes north.*1 step/s],
  computer: [/Easy bot\*\* exchanged.*your turn/s],
};

export function saidSinceUpgrade({ discord }) {
  const said = {};
  for (const { channelId, content } of discord.everPublic) {
    const { name } = discord.channel(channelId);
    said[name] = [...(said[name] ?? []), content];
  }
  return said;
}

const inOrder = (records) => records.toSorted((one, other) => (one.kind + one.id).localeCompare(other.kind + other.id));

export function testPending(source) {
  source.test(`${source.name}: what was owed is posted once, in order, and nothing else`, async () => {
    const club = await upgradedClub(source);
    const owed = Object.fromEntries(Object.entries(OWED).map(([name, patterns]) => [name, matching(patterns)]));
    await club.pass(MINUTE);
    await expect.poll(() => saidSinceUpgrade(club)).toEqual(owed);
    await club.pass(2 * HOUR);
    expect(saidSinceUpgrade(club)).toEqual(owed);
    const rewritten = club.discord.everPublic.filter(({ id }) => MANIFEST.messages.some((old) => old.id === id));
    expect(rewritten.map(({ channelId }) => club.discord.channel(channelId).name).sort()).toEqual([
      'unposted-maze-step',
      'unposted-start',
    ]);
  });

  source.test(`${source.name}: /games, /leaderboard and /privacy export say what they said`, async () => {
    const { command, members, channels } = await upgradedClub(source);
    for (const [name, content] of Object.entries(MANIFEST.answers.games)) {
      const channel = name === 'zoe' ? channels.french : channels.hall;
      const listed = privateOf(await command(members[name], channel, 'games')).content;
      // The release listed neither the daily nor open offers.
      expect.soft(listed.replace(/\n(🧩|🤝|⏸️).*/g, '')).toBe(content);
    }
    for (const game of ['points', 'battleship', 'maze']) {
      const { messages } = await command(members.mod, channels.hall, 'leaderboard', { game });
      expect.soft(messages[0].content).toBe(MANIFEST.answers.leaderboard[game]);
    }
    for (const name of ['ann', 'bob', 'cat']) {
      const [file] = privateOf(await command(members[name], channels.hall, 'privacy export')).attachments;
      const { userId, records } = JSON.parse(file.data.toString());
      expect(userId).toBe(members[name].id);
      // For a finished daily maze, the release also gave a heading with nothing under it.
      const filled = EXPORTS[name].filter(({ match, challenge, data }) => match ?? challenge ?? data);
      const sameKinds = records.filter(({ kind }) => !['totals', 'head-to-head'].includes(kind));
      expect.soft(inOrder(sameKinds)).toMatchObject(inOrder(filled));
      expect(file.data.toString()).not.toContain('"seed"');
    }
  });
}

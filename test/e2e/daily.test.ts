import { expect, test } from 'vitest';
import { maze } from '../../src/games/maze/index.js';
import { dailyPlace } from '../../src/manager/channel/private-places.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { DAY, HOUR } from '../../src/manager/time.js';
import { nextState } from '../../src/sdk/replay.js';
import { components, privateOf, publicOf, server } from '../support/server.js';

const { rules } = maze;
const tableOf = (s, member) =>
  s.table({ guildId: s.guild.id, id: dailyPlace(s.guild.id, 'maze', member.id).channelId });

async function atNoon() {
  const s = await server();
  await s.pass(DAY + 12 * HOUR - (Date.now() % DAY));
  return s;
}

/** A shortest way out, found by trying the rules. */
function wayOut({ seed, state }) {
  const paths = [{ state, moves: [] }];
  const seen = new Set();
  for (const path of paths) {
    if (rules.outcome(path.state)?.ranks[0] === 1) return path.moves;
    for (const move of rules.legalMoves(rules.view(path.state, 0))) {
      const next = nextState(rules, { seed, played: 0, state: path.state }, 0, move).value;
      const key = JSON.stringify([next.path.at(-1), next.hp]);
      if (!seen.has(key)) paths.push({ state: next, moves: [...path.moves, rules.makeMove(move)] });
      seen.add(key);
    }
  }
}

async function walk(s, member, message, moves) {
  for (const move of moves) {
    const { custom_id } = components(message).find((button) => button.custom_id.endsWith(`:m${move}`));
    await s.settled(s.discord.click(member, message, custom_id));
  }
}

test('the daily maze is private, takes no channel, gives one attempt and ranks by steps', async () => {
  const s = await atNoon();
  await s.begin();
  const shown = s.discord.everPublic.length;
  const first = privateOf(await s.command(s.ann, 'maze daily'));
  const bobs = privateOf(await s.command(s.bob, 'maze daily'));
  const { match } = await tableOf(s, s.ann);
  expect((await tableOf(s, s.bob)).match.state).toEqual(match.state);
  const way = wayOut(match);
  await walk(s, s.ann, first, way.slice(0, 1));

  await s.stop();
  await s.start();
  const reopened = privateOf(await s.command(s.ann, 'maze daily', {}, s.discord.addChannel(s.guild)));
  await walk(s, s.ann, reopened, way.slice(1));
  await walk(s, s.bob, bobs, way);
  expect(bobs.content).toMatch(new RegExp(`1.\` \\*\\*Ann\\*\\* · ${way.length} steps\n\`1.\` \\*\\*Bob`));
  expect(privateOf(await s.command(s.ann, 'maze daily'))).toMatchObject({
    content: expect.stringMatching(/your attempt for the day/),
    components: [{ components: [{ label: 'Review' }] }],
  });
  expect(s.discord.everPublic.length).toBe(shown);
  expect(privateOf(await s.command(s.ann, 'games')).content).not.toMatch(/maze/i);
  expect(publicOf(await s.command(s.eve, 'leaderboard', { game: 'maze' })).content).toMatch(/Ann.*steps/);

  const { state } = await s.store.get(MATCHES, [s.guild.id, match.id]);
  expect(rules.finalView(state, 0)).toEqual(rules.view(state, 0));
  expect(privateOf(await s.command(s.ann, 'privacy export')).attachments[0].data.toString()).not.toContain(match.seed);
});

test('each server and UTC day has a maze of its own, and old rounds are cleared away', async () => {
  const s = await atNoon();
  const seedOf = async () => {
    await s.command(s.ann, 'maze daily');
    return (await tableOf(s, s.ann)).match.seed;
  };
  const today = await seedOf();
  await s.pass(11 * HOUR);
  expect(await seedOf()).toBe(today);
  await s.pass(2 * HOUR);
  expect(await seedOf()).not.toBe(today);

  const guild = s.discord.addGuild();
  await s.command(s.discord.addMember(guild, { username: 'zoe' }), 'maze daily', {}, s.discord.addChannel(guild));
  const seeds = async () =>
    (await s.backend.range('daily-seed/', 'daily-seed/~', 9)).map(([, text]) => JSON.parse(text).data.seed);
  expect(new Set(await seeds()).size).toBe(3);
  expect(await s.pass(3 * DAY)).toEqual([]);
  expect(await seeds()).toEqual([]);

  await s.click(s.ann, privateOf(await s.command(s.ann, 'privacy delete')), 'Delete my data');
  expect((await s.backend.range('', '~', 99)).join()).not.toContain(s.ann.id);
  await s.command(s.ann, 'maze daily');
  await s.click(s.ann, privateOf(await s.command(s.ann, 'privacy delete')), 'Delete my data');
  expect(privateOf(await s.command(s.ann, 'maze daily')).content).toMatch(/had today’s attempt/);
});

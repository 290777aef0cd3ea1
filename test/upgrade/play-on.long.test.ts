import { expect } from 'vitest';
import { dayOf, MINUTE } from '../../src/manager/time.js';
import { matching, upgradedClub } from './club.js';
import { playToEnd } from './play-on.js';
import { entriesOf, LONG_SOURCES, MANIFEST, released } from './release.js';

const LONG = 900_000;

const RUNNING = released('table').filter(({ id, data }) => data.match && id[0] !== MANIFEST.removedGuild.id);

/** Gives the channel where the match can be played, and the command that shows its controls. */
async function reopen(club, { id: [, channelId], data: { owner, match } }) {
  const { members, channels, discord } = club;
  if (owner) return [channels.hall, 'maze daily'];
  const channel = Object.values(channels).find(({ id }) => id === channelId);
  if (match.pausedAt) await club.command(members[match.players[0].username], channel, 'game resume');
  if (channel.locked) discord.setThread(channel, { locked: false });
  if (!channel.deleted) return [channel];
  await club.usePinned('relocate');
  return [channels.hall];
}

async function playsEveryMatch(source) {
  const club = await upgradedClub(source);
  await club.pass(MINUTE);
  expect(RUNNING).toHaveLength(22);
  const counted = [];
  for (const table of RUNNING) {
    const { game, players, imported } = table.data.match;
    const { ending } = await playToEnd(club, table.data.match, ...(await reopen(club, table)));
    const counts = players.length === 2 && !imported && players.every(({ level }) => !level);
    const pairing = [table.id[0], game, dayOf(ending.at), ...players.map(({ username }) => username).sort()].join();
    if (counts) counted.push(pairing);
    const overLimit = counts && counted.filter((other) => other === pairing).length > 3;
    expect(ending.ratings?.length, table.id.join('/')).toBe(counts && !overLimit ? 2 : undefined);
    expect(ending.unrated === 'limit').toBe(overLimit);
  }
}

async function filmsEveryTitle(source) {
  const { command, members, channels } = await upgradedClub(source);
  for (const game of ['blox', 'points', 'battleship', 'maze']) {
    const { messages } = await command(members.ann, channels[`${game}-finished`], 'game replay');
    expect(messages.flatMap(({ attachments }) => attachments)).toMatchObject([{ contentType: 'image/gif' }]);
  }
}

async function postsBookings(source) {
  const club = await upgradedClub(source, { bookings: true });
  const ratings = () => entriesOf(club.backend, `rating/${MANIFEST.guilds[0].id}/beans/`);
  const before = await ratings();
  expect(before).toHaveLength(4);
  const shown = (name) => club.discord.messages(club.channels[`beans-${name}`]).map(({ content }) => content);
  await club.pass(MINUTE);
  await expect
    .poll(() => ['judged', 'waiting', 'running'].map(shown), { timeout: 200_000 })
    .toEqual([
      matching([/Finished/, /Fay\*\* \(Fay\) · 0 beans · 📈 1032.*Gus\*\* \(Gus\) · 0 beans · 📈 1032/s]),
      matching([/The house\*\* · 450 beans.*Gus\*\* \(Gus\) · 0 beans/s]),
      matching([/Finished/, /The house.*Fay.*Seed: orchard/s]),
    ]);
  await expect.poll(() => entriesOf(club.backend, 'booking/')).toEqual([]);
  expect(await ratings()).toEqual(before);
}

for (const source of LONG_SOURCES) {
  source.test(`${source.name}: every running match is played to its end`, () => playsEveryMatch(source), LONG);
  source.test(`${source.name}: a whole game of each title gives a replay`, () => filmsEveryTitle(source), LONG);
  source.test(`${source.name}: booked Beans matches are posted, and rated once`, () => postsBookings(source), LONG);
}

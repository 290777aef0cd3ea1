import { PermissionFlagsBits } from 'discord.js';
import { expect } from 'vitest';
import { noteRating } from '../../src/beans/bookings/news.js';
import { CONTEST_ENTRIES, CONTEST_FILMS, CONTEST_LOGS, CONTEST_RUNS } from '../../src/beans/contest/records.js';
import { createLog } from '../../src/log.js';
import { requestErasure } from '../../src/manager/members/erasure/record.js';
import { askForRename } from '../../src/manager/members/erasure/threads.js';
import { UNCOUNTED } from '../../src/manager/results/profile-records.js';
import { planRetention } from '../../src/manager/results/retention.js';
import { awardTrophy } from '../../src/manager/results/trophies.js';
import { noteLoadedGames } from '../../src/manager/suspension/sweep.js';
import { backUp } from '../../src/store/backup.js';
import { components, privateOf, server } from '../support/server.js';
import { entriesOf } from '../upgrade/release.js';

const PROGRAM = "function getClientName() { return 'Idle'; }\nfunction initGame() {}\nfunction playTurn() {}\n";

/** Has the real bot store a record of each unreleased format, and backs its store up to `file`. */
export async function writeSample(file) {
  const s = await server();
  const newChannel = () => s.discord.addChannel(s.guild);
  async function play(channel, ...members) {
    for (const member of members) {
      const hand = privateOf(await s.command(member, 'hand', {}, channel));
      const [{ custom_id, options }] = components(hand);
      await s.settled(
        options
          ? s.discord.select(member, hand, custom_id, options[0].value)
          : s.discord.click(member, hand, custom_id),
      );
    }
  }

  for (const [game, last] of [
    ['blox', 'game resign'],
    ['points', 'game draw'],
  ]) {
    const channel = newChannel();
    await s.begin(game, {}, channel);
    await play(channel, s.ann, s.bob, s.ann, s.bob);
    await (last === 'game resign' ? s.resign(s.ann, channel) : s.command(s.ann, last, {}, channel));
    if (last === 'game resign') await s.command(s.ann, 'game review', {}, channel);
  }
  await s.command(s.eve, 'battleship challenge', { opponent: s.ann }, newChannel());
  await s.command(s.eve, 'points challenge', { players: 4, opponent: s.bob }, newChannel());
  await s.command(s.eve, 'maze daily');
  await s.command(s.eve, 'settings', { pings: false, away: 3 });
  await s.command(s.ann, 'beans submit', { program: { name: 'idle.js', data: Buffer.from(PROGRAM) } });
  const author = { guildId: s.guild.id, userId: s.ann.id, seesResult: true };
  await s.store.transact((transaction) =>
    noteRating(transaction, author, { before: 1000, after: 1138 }, s.clock.now()),
  );
  s.bob.permissions |= PermissionFlagsBits.ManageEvents;
  const arena = newChannel();
  await s.command(s.bob, 'tournament create', { game: 'blox', format: 'swiss', name: 'Cup', starts: '1d' }, arena);
  for (const member of [s.ann, s.bob, s.eve]) await s.click(member, s.lastPublic(arena), 'Join');
  await s.command(s.bob, 'tournament start', {}, arena);
  await s.pass(0);
  await s.command(s.bob, 'tournament create', { game: 'beans', collect: true }, newChannel());
  await s.begin();

  // From here on, only an interaction's first answer gets through, so the rest stays in the outbox.
  s.discord.fail({ path: /webhooks|messages/, status: 500 });
  await play(s.channel, s.ann);
  await s.command(s.ann, 'beans match', {}, newChannel());
  await expect.poll(() => entriesOf(s.backend, 'film/'), { timeout: 100_000 }).toHaveLength(1);
  await s.command(s.bob, 'beans match', { opponent: s.ann, opponent2: s.discord.bot, size: 'full' }, newChannel());
  await s.stop();
  await noteLoadedGames(s.manager, ['four-in-a-row'], createLog('silent'));
  await planRetention(s.manager, 365);
  await requestErasure(s.manager, s.eve.id);
  const place = { guildId: s.guild.id, channelId: s.channel.id };
  const eve = { id: s.eve.id, name: 'Eve', username: 'eve' };
  await s.store.transact((transaction) => askForRename(transaction, place, eve, s.clock.now()));
  const trophy = { id: 'cup', game: 'blox', name: 'Cup', rank: 1, entrants: 3, at: s.clock.now(), wasPublic: true };
  await s.store.transact((transaction) => awardTrophy(transaction, eve, { ...trophy, place }));
  await s.store.update(UNCOUNTED, [s.guild.id, '001700000000000', 'earlier'], () => true);

  const contest = [s.guild.id, 'contest'];
  await s.store.transact(async (transaction) => {
    const userId = s.ann.id;
    transaction.put(CONTEST_RUNS, contest, { id: 'contest', dueAt: s.clock.now(), failures: 0 });
    transaction.put(CONTEST_ENTRIES, [...contest, userId], { userId, source: PROGRAM });
    transaction.put(CONTEST_LOGS, [...contest, userId, '0'], { userId, text: 'A bean!' });
    transaction.put(CONTEST_FILMS, contest, { userIds: [userId, s.bob.id], pairing: 0, gif: 'R0lGODlh' });
  });

  // The pictures are large, and their bytes are no part of the format.
  const [[key, text]] = await entriesOf(s.backend, 'film/');
  const record = JSON.parse(text);
  for (const picture of ['film', 'chart']) record.data[picture] = record.data[picture].slice(0, 32);
  await s.backend.commit([{ key, expected: text, next: JSON.stringify(record), wakeAt: record.wakeAt }]);
  await backUp(s.backend, file);
}

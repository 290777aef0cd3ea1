import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect } from 'vitest';
import { BOOKINGS, FILMS, PROGRAM_LOGS, PROGRAMS } from '../../src/beans/bookings/records.js';
import { addToOutbox } from '../../src/manager/outbox/outbox.js';
import { DAILY_RESULTS } from '../../src/manager/results/daily.js';
import { DAY, dayOf } from '../../src/manager/time.js';
import { placeOf, playerOf, privateOf, server } from '../support/server.js';

/** Names that no other bytes spell by chance. */
const [NAME, USERNAME, ALIAS, PROGRAM] = ['Zephyrine Quill', 'zebulonqx', 'Xanthippe', 'Quillbeans'];

/** A server whose Ann can be told from everything else in it. */
export async function club(options) {
  const s = await server(options);
  s.ann = s.discord.addMember(s.guild, { username: USERNAME, displayName: NAME });
  return s;
}

export function tracesIn(s, text) {
  return ['Zephyrine', USERNAME, ALIAS, PROGRAM, s.ann.id].filter((trace) => text.includes(trace));
}

/** Read by another process, since closing the file in this one would drop SQLite's locks. */
export function tracesInFiles(s, path = s.config.store.path) {
  const files = ['', '-wal', '-shm'].map((suffix) => path + suffix).filter(existsSync);
  return tracesIn(s, execFileSync('cat', files, { maxBuffer: 2 ** 30 }));
}

export function tracesInMessages(s, messages) {
  const texts = messages.flatMap(({ content, attachments }) => [
    content,
    ...attachments.map((file) => file.description),
  ]);
  return tracesIn(s, texts.join());
}

export async function confirm(s, member = s.ann) {
  const question = privateOf(await s.command(member, 'privacy delete'));
  await s.click(member, question, 'Delete my data');
  return question;
}

/** A Blox match between Ann and Bob that has gone far enough to be rated. */
export async function ratedMatch(s, channel = s.channel) {
  await s.begin('blox', {}, channel);
  for (const member of [s.ann, s.bob, s.ann, s.bob]) await s.command(member, 'blox exchange', {}, channel);
}

/** Gives Ann every kind of record, and announcements of every kind that Discord has not taken. The bot ends stopped. */
export async function fill(s) {
  const [unposted, solo, invited, beans] = Array.from({ length: 4 }, () => s.discord.addChannel(s.guild));
  await s.command(s.ann, 'settings', { pings: false });
  await ratedMatch(s);
  await s.command(s.ann, 'maze daily');
  await s.command(s.ann, 'maze start', { name: ALIAS }, solo);
  await s.command(s.eve, 'points challenge', { opponent: s.ann }, invited);
  await s.stop();

  const [ann, bob] = [s.ann, s.bob].map(playerOf);
  await s.manager.startMatch(placeOf(unposted), {
    game: 'blox',
    options: (await s.table()).match.options,
    players: [ann, bob],
  });
  const [guildId, now] = [s.guild.id, s.clock.now()];
  const contest = { id: 'c1', language: 'en', requester: ann, entrants: [ann, bob], size: 'small', seed: 's' };
  const peoples = [PROGRAM, 'Bobbeans'].map((name) => ({ name, score: 1, inert: false }));
  const { lobby } = await s.table(invited);
  await s.store.transact(async (transaction) => {
    const booking = { ...contest, id: 'c2', requester: bob, channelId: beans.id, seedChosen: false, maxBytes: 1 };
    transaction.put(BOOKINGS, [guildId, bob.id], { ...booking, dueAt: now + DAY, failures: 0 });
    transaction.put(PROGRAMS, [guildId, ann.id], { player: ann, source: PROGRAM, submittedAt: now });
    transaction.put(PROGRAM_LOGS, [guildId, 'c1', ann.id], { userId: ann.id, lines: [PROGRAM], expiresAt: now + DAY });
    transaction.put(FILMS, [guildId, 'c1'], { entrants: [ann, bob], expiresAt: now + DAY });
    transaction.put(DAILY_RESULTS, [guildId, 'maze', dayOf(now), ann.id], { player: ann, score: 9, at: now });
    const result = { ...contest, judgement: { peoples } };
    await addToOutbox(transaction, placeOf(beans), [{ about: 'contest', kind: 'judged', result }], {
      at: now,
      dueAt: now,
    });
    await addToOutbox(transaction, placeOf(invited), [{ about: 'lobby', kind: 'posted', lobby }], {
      at: now,
      dueAt: now,
    });
  });
  if (s.config.store.kind === 'sqlite') expect(tracesInFiles(s)).toHaveLength(5);
  return { unposted, solo, invited, beans };
}

export async function noneLeft(s, ...kinds) {
  for (const kind of kinds)
    await expect.poll(() => s.backend.range(`${kind}/`, `${kind}/~`, 1), { timeout: 30_000 }).toEqual([]);
}

import { PermissionFlagsBits } from 'discord.js';
import { expect } from 'vitest';
import { PROGRAMS } from '../../src/beans/bookings/records.js';
import { TOURNAMENTS } from '../../src/manager/tournament/record.js';
import { program } from '../e2e/beans-kit.js';
import { publicOf, server } from '../support/server.js';

export const WAIT = { timeout: 100_000, interval: 50 };
export const talker = (word) => program(word, `if (getTurn() === 0) log('${word} speaks');`);

/** Eve opens a contest, and a member joins it with each program. With `turns`, its matches are cut to that length. */
export async function signedUp(sources, { turns, ...options } = {}, start = server) {
  const s = await start();
  s.eve.permissions |= PermissionFlagsBits.ManageEvents;
  const others = [
    ['../cat', '=Cat'],
    ['dan', 'Dan'],
  ].map(([username, displayName]) => s.discord.addMember(s.guild, { username, displayName }));
  s.entrants = [s.ann, s.bob, ...others].slice(0, sources.length);
  s.signUp = publicOf(await s.command(s.eve, 'tournament create', { game: 'beans', variant: 'short', ...options }));
  s.id = [s.guild.id, (await s.table()).tournamentId];
  s.contest = () => s.store.get(TOURNAMENTS, s.id);
  s.keep = ({ id, username }, source) =>
    s.store.update(PROGRAMS, [s.guild.id, id], () => ({
      player: { id, name: username, username },
      source,
      submittedAt: 0,
    }));
  for (const [index, member] of s.entrants.entries()) {
    await s.keep(member, sources[index]);
    await s.click(member, s.signUp, 'Join');
  }
  if (turns) await s.store.update(TOURNAMENTS, s.id, (old) => ({ ...old, options: { size: 'small', turns } }));
  s.played = async () => (await s.contest()).pairings.filter(({ result }) => result);
  s.ending = async () => {
    const find = () => s.discord.messages(s.channel).find(({ content }) => content.includes('tourelle beans'));
    await expect.poll(find, WAIT).toBeDefined();
    await expect.poll(async () => (await s.table()).outbox, WAIT).toEqual([]);
    return find();
  };
  s.keys = async (prefix) => (await s.backend.range(prefix, `${prefix}~`, 1000)).map(([key]) => key);
  return s;
}

export const fileOf = (message, name) => message.attachments.find(({ filename }) => filename === name)?.data;
export const textsOf = (messages) =>
  messages
    .flatMap(({ content, attachments }) => [content, ...attachments.map(({ data }) => data.toString())])
    .join('\n');

import { PermissionFlagsBits } from 'discord.js';
import { TOURNAMENTS } from '../../src/manager/tournament/record.js';
import { publicOf, server } from '../support/server.js';

const NAMES = ['Cat', 'Dan', 'Fay', 'Gus', 'Hal', 'Ida'];

/** Eve opens a tournament, and `size` members join it in order. */
export async function signedUp(size, options = {}, start = server) {
  const s = await start();
  s.eve.permissions |= PermissionFlagsBits.ManageEvents;
  const others = NAMES.map((name) => s.discord.addMember(s.guild, { username: name.toLowerCase(), displayName: name }));
  s.entrants = [s.ann, s.bob, ...others].slice(0, size);
  s.signUp = publicOf(await s.command(s.eve, 'tournament create', { game: 'blox', ...options }));
  for (const member of s.entrants) await s.click(member, s.signUp, 'Join');
  s.tournament = async () => s.store.get(TOURNAMENTS, [s.guild.id, (await s.table()).tournamentId]);
  /** A result leads to a pairing, and that to a thread, each when the scheduler next looks. */
  s.settle = async (milliseconds = 0) => {
    const posted = await s.pass(milliseconds);
    for (let look = 0; look < 3; look++) posted.push(...(await s.pass(0)));
    return posted;
  };
  /** The matches under way, each with its channel and its members by seat. */
  s.matches = async () => {
    const found = [];
    for (const channel of [s.channel, ...s.discord.threads(s.channel)]) {
      const match = (await s.table(channel))?.match;
      if (match)
        found.push({
          channel,
          match,
          members: match.players.map(({ id }) => s.entrants.find((each) => each.id === id)),
        });
    }
    return found;
  };
  return s;
}

export async function started(...terms) {
  const s = await signedUp(...terms);
  await s.command(s.eve, 'tournament start');
  await s.settle();
  return s;
}

/** Whoever joined later resigns every match, until none is left. Gives who met. */
export async function playOut(s) {
  const met = [];
  for (let matches = await s.matches(); matches.length > 0; matches = await s.matches()) {
    for (const { channel, members } of matches) {
      const [winner, loser] = members.toSorted((one, other) => s.entrants.indexOf(one) - s.entrants.indexOf(other));
      met.push(`${winner.displayName}–${loser.displayName}`);
      await s.resign(loser, channel);
    }
    await s.settle(30_000);
  }
  return met.sort();
}

export async function agreeDraw(s, { channel, members }) {
  for (const member of members) await s.command(member, 'game draw', {}, channel);
  await s.settle();
}

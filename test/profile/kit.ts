import { play } from '../../src/manager/match/play.js';
import { MINUTE } from '../../src/manager/time.js';
import { accept } from '../../src/result.js';
import { race } from '../matches/race.js';
import { placeOf, playerOf, privateOf, server } from '../support/server.js';

export async function profileText(s, asker, player, channel = s.channel) {
  return privateOf(await s.command(asker, 'profile', { text: true, ...(player && { player }) }, channel)).content;
}

export async function club() {
  const s = await server({ games: [race()] });
  /** A whole race, in which the first member is fastest and the last is slowest. */
  s.race = async (members) => {
    const place = placeOf(s.channel);
    await s.manager.startMatch(place, { game: 'race', options: {}, players: members.map(playerOf) });
    for (const member of [...members, ...members, members[0]]) {
      const move = play(playerOf(member), { game: 'race', read: () => accept(3 - members.indexOf(member)) });
      await s.manager.act(place, (context) => move({ ...context, events: [] }));
    }
    await s.pass(MINUTE);
  };
  return s;
}

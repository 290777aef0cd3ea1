import { expect } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { gameAt } from '../../src/sdk/contract.js';
import { Random } from '../../src/sdk/random.js';
import { replay } from '../../src/sdk/replay.js';
import { components, privateOf } from '../support/server.js';

const MAX_TAPS = 2000;

const rulesOf = ({ game, rulesVersion }) =>
  gameAt(
    GAMES.find(({ id }) => id === game),
    rulesVersion,
  ).rules;

export function expectReplays(match) {
  const states = [...replay(rulesOf(match), { ...match, seats: match.players.length })];
  expect(JSON.parse(JSON.stringify(states.at(-1))), match.id).toEqual(match.state);
}

/** The first row in use has the moves that score. In Battleship its first button is also the way out of placing. */
function choose(message, game, random) {
  const rows = message.components.map((row) => row.components.filter(({ disabled }) => !disabled));
  const usable = rows.find((row) => row.length > 0);
  const scoring = game === 'blox' ? usable.filter(({ emoji }) => emoji) : [];
  const { custom_id, options } = game === 'battleship' ? usable[0] : random.pick(scoring.length ? scoring : usable);
  return [custom_id, options && random.pick(options).value];
}

/**
 * Plays a match of the release to its end, by tapping what `command` shows each player, and gives its record.
 * The release's moves must still be there, and the whole must replay.
 */
export async function playToEnd(club, old, channel, command = 'hand') {
  const random = new Random(old.id, 'taps');
  const stored = () => club.stored('match', channel.guildId, old.id);
  let match = await stored();
  for (let taps = 0; !match.ending; taps++) {
    expect(taps).toBeLessThan(MAX_TAPS);
    const player = match.players[rulesOf(match).waitingOn(match.state)[0]];
    const played = match.moves.length;
    if (player.level === undefined) {
      const member = club.members[player.username];
      const hand = privateOf(await club.command(member, channel, command));
      // A member who is also in a daily maze is asked which they mean.
      const here = components(hand).find(({ label }) => label?.endsWith('in this channel'));
      if (here) await club.use(member, hand, here.custom_id);
      expect(components(hand), hand.content).not.toEqual([]);
      const choice = choose(hand, match.game, random);
      await club.use(member, hand, ...choice);
      // An area of Battleship's grid opens a page of squares.
      if (/:p[^:]+$/.test(choice[0])) await club.use(member, hand, ...choose(hand, match.game, random));
    }
    await expect.poll(async () => (await stored()).moves.length).toBeGreaterThan(played);
    match = await stored();
  }
  expect(match.ending.reason).toBe('rules');
  expect(match.moves.slice(0, old.moves.length)).toEqual(old.moves);
  for (const [, , at] of match.moves.slice(old.moves.length)) expect(at).toBeGreaterThan(old.movedAt);
  expectReplays(match);
  return match;
}

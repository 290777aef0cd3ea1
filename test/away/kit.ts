import { expect } from 'vitest';
import { MINUTE } from '../../src/manager/time.js';
import { playerOf, privateOf } from '../support/server.js';

/** Gives the answer, once the boards have been rewritten. */
export async function away(s, member, days) {
  const { content } = privateOf(await s.command(member, 'settings', { away: days }));
  await s.pass(0);
  return content;
}

export const said = (pattern, ...members) =>
  expect.objectContaining({ content: expect.stringMatching(pattern), pinged: members.map(({ id }) => id) });

/** Of the first timestamp in that style: `R` for a deadline, `f` for the end of an absence. */
export function expectTime(s, content, style, fromNow) {
  const time = Number(new RegExp(`<t:(\\d+):${style}>`).exec(content)?.[1]) * 1000;
  expect(Math.abs(time - s.clock.now() - fromNow)).toBeLessThan(MINUTE);
}

export async function seat(s, game, members, channel = s.channel) {
  const players = members.map(playerOf);
  await s.manager.startMatch({ guildId: channel.guildId, channelId: channel.id }, { game, options: {}, players });
  await s.pass(0);
}

/** As `s.pass`, but without the messages that were only rewritten. */
export async function pass(s, milliseconds) {
  const known = new Set(s.discord.everPublic.map(({ id }) => id));
  return (await s.pass(milliseconds)).filter(({ id }) => !known.has(id));
}

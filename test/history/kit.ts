import { findMatch } from '../../src/manager/match/find.js';
import { play } from '../../src/manager/match/play.js';
import { accept } from '../../src/result.js';
import { defaultOptions } from '../../src/sdk/contract.js';
import { menuChoices, placeOf, playerOf, privateOf } from '../support/server.js';

export async function start(s, id, members = [s.ann, s.bob]) {
  const opening = { game: id, options: defaultOptions(s.manager.games.get(id)), players: members.map(playerOf) };
  return (await s.manager.startMatch(placeOf(s.channel), { ...opening, seed: 'history' })).value.value.id;
}

/** Plays up to `count` moves in the channel's match, with no interaction. */
export async function playOn(s, count, pick = (moves) => moves[0]) {
  const place = placeOf(s.channel);
  for (let played = 0; played < count; played++) {
    const { match } = await s.manager.read(place);
    if (!match) return;
    const { rules } = s.manager.games.of(match);
    const [seat] = rules.waitingOn(match.state);
    const move = pick(rules.legalMoves(rules.view(match.state, seat)));
    await s.manager.act(place, play(match.players[seat], { game: match.game, read: () => accept(move) }));
  }
}

/** A match that Bob gives up. */
export async function finished(s, id = 'blox', moves = 4, pick = undefined) {
  const matchId = await start(s, id);
  await playOn(s, moves, pick);
  await s.resign(s.bob);
  return findMatch(s.manager, s.guild.id, matchId);
}

export const history = async (s, member, options, channel) =>
  privateOf(await s.command(member, 'history', options, channel));

export const listed = (list) => menuChoices(list).map(({ value }) => value);

export const press = async (s, member, message, label) => (await s.click(member, message, label)).messages.at(-1);

export async function open(s, member, options = {}) {
  const list = await history(s, member, options);
  return privateOf(await s.choose(member, list, menuChoices(list)[0]));
}

/** Taps a button that the bot never gave this member. */
export async function forge(s, member, custom_id, channel = s.channel) {
  const own = await history(s, member, {}, channel);
  const seen = { ...own, components: [{ type: 1, components: [{ type: 2, style: 2, label: 'x', custom_id }] }] };
  return (await s.settled(s.discord.click(member, seen, custom_id))).messages.at(-1);
}

export async function exported(s, member, match) {
  const { attachments } = privateOf(await s.command(member, 'game export', { match }));
  return attachments.map(({ data }) => data.toString());
}

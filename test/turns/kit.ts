import { GAMES } from '../../src/games/index.js';
import { practicePlace } from '../../src/manager/channel/private-places.js';
import { components, privateOf } from '../support/server.js';

export const gameOf = (id) => GAMES.find((game) => game.id === id);

export function moveButtons(message) {
  return components(message).filter(({ custom_id, disabled }) => !disabled && /^(own:)?tap:.*:m[^:]+$/.test(custom_id));
}

export const labels = (message) => components(message).map(({ label }) => label);

export function tap(club, member, message, button = moveButtons(message)[0]) {
  return club.settled(club.discord.click(member, message, button.custom_id));
}

export async function handOf(club, member, channel) {
  return privateOf(await club.command(member, 'hand', {}, channel));
}

/** Whoever is to move in the channel plays their first button. */
export async function playTurn(club, channel = club.channel) {
  const { match } = await club.table(channel);
  const [seat] = gameOf(match.game).rules.waitingOn(match.state);
  const member = [club.ann, club.bob].find(({ id }) => id === match.players[seat].id);
  return tap(club, member, await handOf(club, member, channel));
}

export async function playTurns(club, count, channel) {
  for (let turn = 0; turn < count; turn++) await playTurn(club, channel);
}

export async function practiceOf(club, member, game = 'blox') {
  return (await club.manager.read(practicePlace(club.guild.id, game, member.id))).match;
}

export const pictures = (club, channel = club.channel) =>
  club.discord.messages(channel).filter(({ attachments }) => attachments.length > 0);

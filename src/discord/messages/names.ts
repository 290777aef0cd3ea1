import { drawableName, partAlwaysShown } from '../../drawing/names.js';
import type { Place } from '../../manager/channel/record.js';
import { isPerson, type Player } from '../../manager/members/players.js';
import { distinctNamer, withAccount } from './distinct.js';

const UNSEEN = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;
/** Unicode counts the Hangul fillers as letters, and the empty Braille cell and the null notehead as symbols. */
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800\u{1d159}])[\p{L}\p{N}\p{P}\p{S}]/u;
/** The letters kept from each end of a name whose start is another's. */
const END_LENGTH = 4;

/** On one line, with nothing in it that could turn the text around it backwards. */
export function oneLine(text: string): string {
  const visible = text.replace(/\s+/g, ' ').replace(UNSEEN, '').trim();
  return RIGHT_TO_LEFT.test(visible) ? `\u2068${visible}\u2069` : visible;
}

export function isVisible(text: string): boolean {
  return VISIBLE.test(text);
}

/** A hero's name is followed by its player's, since anyone can call a hero anything. */
function writtenName({ name, alias = '', username }: Player): string {
  const own = VISIBLE.test(name) ? name : username;
  return VISIBLE.test(alias) && alias !== own ? `${alias} (${own})` : own;
}

function bothEnds(name: string): string {
  const letters = [...name];
  if (letters.length <= 2 * END_LENGTH + 1) return name;
  return `${letters.slice(0, END_LENGTH).join('')}…${letters.slice(-END_LENGTH).join('')}`;
}

const writtenNames = distinctNamer({
  labels(player) {
    const name = writtenName(player);
    return [name, withAccount(name, player.username)];
  },
  shown: oneLine,
});

/** For a picture, by player, no two alike even once cut short. */
export const pictureNames = distinctNamer({
  labels({ name, alias = name, username }) {
    const [drawn, account] = [drawableName(alias, name, username), drawableName(username)];
    return [drawn, withAccount(drawn, account), account, bothEnds(drawn), bothEnds(account)];
  },
  shown: partAlwaysShown,
});

/** For a title, a label or alt text, by player, no two alike. */
export function plainNames(players: readonly Player[]): string[] {
  return writtenNames(players).map(oneLine);
}

/** Text that Discord shows as typed. discord.js's escapeMarkdown lets mentions, quotes, links and timestamps through. */
export function literal(text: string): string {
  return text.replace(/[\\*_~`|<>#[\]():.-]/g, '\\$&').replaceAll('@', '@\u200b');
}

/** For a message, by player, no two alike. */
export function messageNames(players: readonly Player[]): string[] {
  return plainNames(players).map((name) => `**${literal(name)}**`);
}

/** For a player who is named alone. */
export function messageName(player: Player): string {
  return messageNames([player]).join();
}

/** For a player who must not be taken for any of these people, who may include the player, and repeats. */
export function messageNameAmong(player: Player, others: readonly (Player | undefined)[]): string {
  const people = others.filter((each) => each !== undefined).filter(isPerson);
  const byId = new Map([...people, player].map((each) => [each.id, each]));
  const listed = [...byId.values()];
  return messageNames(listed)[listed.indexOf(player)] ?? '';
}

export function mentions(players: readonly Player[]): string {
  return players.map((player) => (isPerson(player) ? `<@${player.id}>` : messageName(player))).join(', ');
}

/** Unlike `<#id>`, it also works for a thread that is archived, and in a DM. */
export function channelLink({ guildId, channelId }: Place): string {
  return `https://discord.com/channels/${guildId}/${channelId}`;
}

/** Each reader sees "in 2 days", in their own language, kept up to date. */
export function timestamp(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:R>`;
}

import type { Place } from '../../manager/channel/record.js';
import type { Player } from '../../manager/members/players.js';

const UNSEEN = /[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

/** On one line, with nothing in it that could turn the text around it backwards. */
export function oneLine(text: string): string {
  const visible = text.replace(/\s+/g, ' ').replace(UNSEEN, '').trim();
  return RIGHT_TO_LEFT.test(visible) ? `\u2068${visible}\u2069` : visible;
}

export function plainName({ name, alias = name, username }: Player): string {
  return oneLine(alias) || username;
}

/** Text that Discord shows as typed. discord.js's escapeMarkdown lets mentions, quotes, links and timestamps through. */
export function literal(text: string): string {
  return text.replace(/[\\*_~`|<>#[\]():.-]/g, '\\$&').replaceAll('@', '@\u200b');
}

export function messageName(player: Player): string {
  return `**${literal(plainName(player))}**`;
}

export function mentions(players: readonly Player[]): string {
  return players.map(({ id }) => `<@${id}>`).join(', ');
}

/** Unlike `<#id>`, it also works for a thread that is archived, and in a DM. */
export function channelLink({ guildId, channelId }: Place): string {
  return `https://discord.com/channels/${guildId}/${channelId}`;
}

/** Each reader sees "in 2 days", in their own language, kept up to date. */
export function timestamp(time: number): string {
  return `<t:${Math.ceil(time / 1000)}:R>`;
}

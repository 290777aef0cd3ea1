import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';
import type { ChannelAccess } from '../../manager/channel/record.js';

export function hasCode(error: unknown, ...codes: readonly Code[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** Discord would answer the same again, and it bans an address that keeps asking. */
export function isPermanent(error: unknown): boolean {
  // A rejected bot token is put right by the host, and what it held up must then go out.
  return error instanceof DiscordAPIError && (error.status !== 401 || error.code === Code.InvalidWebhookToken);
}

/** What a refused post says about its channel, if anything. */
export function accessAfter(error: unknown, hadFiles: boolean): ChannelAccess | undefined {
  if (hasCode(error, Code.UnknownChannel, Code.UnknownGuild)) return 'gone';
  if (hasCode(error, Code.ThreadLocked)) return 'locked';
  if (hasCode(error, Code.MissingPermissions)) return hadFiles ? 'text' : 'muted';
  return hasCode(error, Code.MissingAccess) ? 'muted' : undefined;
}

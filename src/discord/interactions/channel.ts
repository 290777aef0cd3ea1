import { PermissionFlagsBits as Permission } from 'discord.js';
import type { ChannelAccess } from '../../manager/channel/record.js';
import { serverSettings } from '../../manager/channel/settings.js';
import type { Cause } from '../../manager/manager.js';
import { type Audience, publicLanguage } from '../messages/position.js';
import type { Request } from './request.js';

const REQUEST_LIMIT = 25 * 1024 * 1024;
const MARGIN_BYTES = 16 * 1024;

export function causeOf(request: Request, inThread: boolean = isInThread(request)): Cause {
  return { requestId: request.interaction.id, language: request.serverLanguage, access: accessOf(request, inThread) };
}

/** discord.js knows every channel, but not every thread. */
export function isInThread({ interaction }: Request): boolean {
  return interaction.channel?.isThread() ?? true;
}

function accessOf({ interaction: { appPermissions, channel } }: Request, inThread: boolean): ChannelAccess {
  if (channel?.isThread() && channel.locked && !appPermissions.has(Permission.ManageThreads)) return 'locked';
  if (
    !appPermissions.has([Permission.ViewChannel, inThread ? Permission.SendMessagesInThreads : Permission.SendMessages])
  )
    return 'muted';
  return appPermissions.has(Permission.AttachFiles) ? 'full' : 'text';
}

/** For all the files of one message. Its other fields count towards Discord's limit too. */
export function uploadLimit({ interaction }: Request): number {
  return Math.min(interaction.attachmentSizeLimit, REQUEST_LIMIT) - MARGIN_BYTES;
}

/** For a public reply. Replies may carry files whatever the bot's permissions. */
export async function everyone({ manager, place, serverLanguage, log }: Request): Promise<Audience> {
  const settings = await serverSettings(manager.store, place.guildId);
  return { language: publicLanguage(settings, serverLanguage), files: true, log };
}

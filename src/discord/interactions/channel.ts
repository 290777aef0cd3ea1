import {
  ChannelType,
  type Client,
  GatewayDispatchEvents,
  GuildFeature,
  type NonThreadGuildBasedChannel,
  OverwriteType,
  PermissionFlagsBits as Permission,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Language, languageOf } from '../../i18n/text.js';
import type { ChannelAccess } from '../../manager/channel/record.js';
import { serverSettings } from '../../manager/channel/settings.js';
import type { Cause } from '../../manager/step.js';
import { type Audience, publicLanguage } from '../messages/position.js';
import type { Request } from './request.js';

const REQUEST_LIMIT = 25 * 1024 * 1024;
const MARGIN_BYTES = 16 * 1024;
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

interface SentChannel {
  readonly id: string;
  readonly type: ChannelType;
  readonly parent_id?: string | null;
  readonly thread_metadata?: { readonly locked?: boolean };
}

/** By channel id. An interaction describes its channel, but discord.js drops that for one that it does not know. */
const sentChannels = new LRUCache<string, SentChannel>({ max: 5000 });

export function keepChannelsOfInteractions(client: Client): void {
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ channel }: { channel?: SentChannel }) => {
    if (!channel) return;
    const { id, type, parent_id, thread_metadata } = channel;
    sentChannels.set(id, { id, type, parent_id, thread_metadata });
  });
}

function channelOf({ interaction: { channelId } }: Request): SentChannel {
  // In doubt, it is the most private kind.
  return sentChannels.get(channelId) ?? { id: channelId, type: ChannelType.PrivateThread };
}

/** The channel itself, unless it is a thread. */
function homeOf({ id, type, parent_id }: SentChannel): string {
  return (THREADS.includes(type) && parent_id) || id;
}

export function homeChannelOf(request: Request): string {
  return homeOf(channelOf(request));
}

export function causeOf(request: Request): Cause {
  const { interaction, language } = request;
  return {
    requestId: interaction.id,
    messageId: interaction.isMessageComponent() ? interaction.message.id : undefined,
    serverLanguage: communityLanguage(request),
    askerLanguage: language,
    access: accessOf(request),
    viewers: viewersOf(request),
    threads: threadSiteOf(request),
  };
}

/** Only a Community server can choose its language. Discord says en-US of all the others. */
function communityLanguage({ interaction: { guild, guildLocale } }: Request): Language | undefined {
  const chosen = guildLocale !== 'en-US' || guild?.features.includes(GuildFeature.Community);
  return chosen ? languageOf(guildLocale) : undefined;
}

function accessOf(request: Request): ChannelAccess {
  const { appPermissions, channel: known } = request.interaction;
  const { type, thread_metadata } = channelOf(request);
  if (!appPermissions.has(Permission.ManageThreads)) {
    if (thread_metadata?.locked) return 'locked';
    // The gateway tells the bot only of the private threads that it is in.
    if (type === ChannelType.PrivateThread && !known) return 'outside';
  }
  const send = THREADS.includes(type) ? Permission.SendMessagesInThreads : Permission.SendMessages;
  if (!appPermissions.has([Permission.ViewChannel, send])) return 'muted';
  return appPermissions.has(Permission.AttachFiles) ? 'full' : 'text';
}

function viewersOf(request: Request): Cause['viewers'] {
  const channel = channelOf(request);
  if (channel.type === ChannelType.PrivateThread) return [];
  const home = request.interaction.guild?.channels.cache.get(homeOf(channel));
  // Who sees it is unknown, so no other channel can be shown to be as private.
  if (!home || home.isThread()) return [homeOf(channel)];
  return viewersOfChannel(home);
}

export function viewersOfChannel(home: NonThreadGuildBasedChannel): Cause['viewers'] {
  const { roles } = home.guild;
  if (home.permissionsFor(roles.everyone).has(Permission.ViewChannel)) return undefined;
  const allowedRoles = roles.cache.filter((role) => home.permissionsFor(role).has(Permission.ViewChannel));
  const allowedMembers = home.permissionOverwrites.cache.filter(
    ({ type, allow }) => type === OverwriteType.Member && allow.has(Permission.ViewChannel),
  );
  return [...allowedRoles.keys(), ...allowedMembers.keys()];
}

export function threadSiteOf(request: Request): Cause['threads'] {
  const { guild, appPermissions } = request.interaction;
  const channel = channelOf(request);
  // Any thread that the bot opened beside it would be seen by more people.
  if (channel.type === ChannelType.PrivateThread) return 'private';
  if (!guild) return 'no-bot';
  const parentId = homeOf(channel);
  const inThreads = [Permission.ViewChannel, Permission.SendMessagesInThreads];
  const { type } = guild.channels.cache.get(parentId) ?? channel;
  if (type === ChannelType.GuildForum || type === ChannelType.GuildMedia)
    return appPermissions.has([...inThreads, Permission.SendMessages])
      ? { parentId, kind: 'forum' }
      : 'forum-permission';
  if (type !== ChannelType.GuildText && type !== ChannelType.GuildAnnouncement) return 'not-here';
  if (!appPermissions.has([...inThreads, Permission.CreatePublicThreads])) return 'permission';
  return { parentId, kind: type === ChannelType.GuildText ? 'text' : 'announcement' };
}

/** For all the files of one message. Its other fields count towards Discord's limit too. */
export function uploadLimit({ interaction }: Request): number {
  return Math.min(interaction.attachmentSizeLimit, REQUEST_LIMIT) - MARGIN_BYTES;
}

/**
 * For a public reply, which may carry files whatever the bot's permissions. Where the server has chosen no language, it
 * is in `own`: that of the match which it shows, or the asker's.
 */
export async function everyone(request: Request, own: Language = request.language): Promise<Audience> {
  const { manager, place, log } = request;
  const settings = await serverSettings(manager.store, place.guildId);
  return { language: publicLanguage(settings, communityLanguage(request) ?? own), files: true, log };
}

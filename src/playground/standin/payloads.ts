import type { Attachment, Channel, Guild, Member, Message, User } from './model.js';
import { EVERYDAY_PERMISSIONS, Permission } from './permissions.js';
import type { GuildState, World } from './world.js';

const LONG_AGO = '2024-01-01T00:00:00.000Z';
export const OWNER: User = { id: '1000000000000000002', username: 'owner', bot: false };

export function userJson({ id, username, bot }: User): object {
  return { id, username, bot, discriminator: '0', global_name: null, avatar: null };
}

/** Without `user`, as it appears among a command's resolved options. */
export function partialMemberJson(member?: Member): object {
  const nick = member && member.displayName !== member.username ? member.displayName : null;
  const permissions = String(member?.permissions ?? EVERYDAY_PERMISSIONS);
  return { nick, permissions, roles: [], joined_at: LONG_AGO, flags: 0, deaf: false, mute: false };
}

export function memberJson(member: Member): object {
  return { ...partialMemberJson(member), user: userJson(member) };
}

export function botMemberJson(world: World): object {
  return { ...partialMemberJson(), user: userJson(world.bot) };
}

export function channelJson(world: World, channel: Channel): object {
  const { id, type, name, guildId, parentId, recipient } = channel;
  if (recipient) return { id, type, recipients: [userJson(recipient)] };
  if (parentId) {
    const { archived = false, locked = false } = channel;
    const metadata = { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
    return {
      id,
      type,
      name,
      guild_id: guildId,
      parent_id: parentId,
      owner_id: channel.ownerId ?? world.bot.id,
      thread_metadata: metadata,
    };
  }
  return { id, type, name, guild_id: guildId, position: 0, permission_overwrites: overwritesJson(world, channel) };
}

function overwritesJson(world: World, channel: Channel): object[] {
  const held = world.botPermissions(channel);
  const bot = { id: world.bot.id, type: 1, allow: String(held), deny: String(EVERYDAY_PERMISSIONS & ~held) };
  const everyone = { id: channel.guildId, type: 0, allow: '0', deny: String(Permission.viewChannel) };
  if (channel.private) return [everyone, bot];
  return held === EVERYDAY_PERMISSIONS ? [] : [bot];
}

/** As it appears in an interaction. */
export function partialGuildJson({ id, community, locale }: Guild): { id: string; locale: string; features: string[] } {
  return { id, locale: community ? locale : 'en-US', features: community ? ['COMMUNITY'] : [] };
}

export function guildJson(world: World, { guild, channels, members }: GuildState): object {
  const all = [...channels];
  const { locale, features } = partialGuildJson(guild);
  const threads = all.filter((each) => each.parentId && !each.archived && world.botSees(each));
  return {
    id: guild.id,
    name: guild.name,
    preferred_locale: locale,
    owner_id: OWNER.id,
    unavailable: false,
    joined_at: LONG_AGO,
    features,
    member_count: members.size + 1,
    channels: all.filter((each) => !each.parentId).map((each) => channelJson(world, each)),
    threads: threads.map((each) => channelJson(world, each)),
    roles: [{ id: guild.id, name: '@everyone', permissions: String(EVERYDAY_PERMISSIONS), position: 0, flags: 0 }],
    members: [botMemberJson(world)],
  };
}

export function attachmentJson({ id, filename, description, contentType, url, data }: Attachment): object {
  return { id, filename, description, content_type: contentType, url, proxy_url: url, size: data.length };
}

export function messageJson(world: World, message: Message): object {
  return {
    id: message.id,
    channel_id: message.channelId,
    author: userJson(world.bot),
    type: message.interaction ? 20 : 0,
    content: message.content,
    embeds: [],
    components: message.components,
    attachments: message.attachments.map(attachmentJson),
    flags: message.flags,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt === undefined ? null : new Date(message.editedAt).toISOString(),
    mentions: message.pinged.flatMap((id) => world.users.get(id) ?? []).map(userJson),
    mention_roles: [],
    mention_everyone: message.pinged.includes('everyone'),
    pinned: false,
    tts: false,
  };
}

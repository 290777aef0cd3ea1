import type { Component } from './messages/schema.js';

export interface User {
  readonly id: string;
  readonly username: string;
  readonly bot: boolean;
}

export interface Guild {
  readonly id: string;
  name: string;
  locale: string;
  /** Only a Community server tells apps its locale. */
  community: boolean;
  /** False where only the commands were installed. */
  botUser: boolean;
}

export interface Member extends User {
  readonly guildId: string;
  displayName: string;
  locale: string;
  permissions: bigint;
  dmsOpen: boolean;
}

export const ChannelType = {
  text: 0,
  direct: 1,
  voice: 2,
  announcement: 5,
  announcementThread: 10,
  publicThread: 11,
  privateThread: 12,
  forum: 15,
  media: 16,
} as const;

export interface Channel {
  readonly id: string;
  readonly type: number;
  /** Absent from direct messages, which have a recipient instead. */
  readonly guildId?: string;
  readonly recipient?: User;
  /** Only threads have a parent, and only they are archived or locked. */
  readonly parentId?: string;
  name: string;
  archived?: boolean;
  locked?: boolean;
  /** @everyone is denied View Channel. The bot and the stand-in's members are let in. */
  readonly private?: boolean;
  /** Who made a thread, unless the bot did. */
  readonly ownerId?: string;
  /** Those who were added to a thread, or pinged in it. */
  memberIds?: string[];
}

export function holdsOnlyPosts({ type }: Channel): boolean {
  return type === ChannelType.forum || type === ChannelType.media;
}

/** The types that a channel's threads may have, the public one first. */
export function threadTypesOf(channel: Channel): number[] {
  if (channel.type === ChannelType.text) return [ChannelType.publicThread, ChannelType.privateThread];
  if (channel.type === ChannelType.announcement) return [ChannelType.announcementThread];
  return holdsOnlyPosts(channel) ? [ChannelType.publicThread] : [];
}

export interface Upload {
  name: string;
  data: Buffer;
  contentType?: string;
}

export interface Attachment {
  readonly id: string;
  readonly filename: string;
  readonly description?: string;
  readonly contentType: string;
  readonly url: string;
  readonly data: Buffer;
}

export const Flag = { ephemeral: 64, loading: 128 } as const;

/** A live object. Edits replace its fields and never alter them in place, so `{ ...message }` is a snapshot. */
export interface Message {
  readonly id: string;
  readonly channelId: string;
  readonly createdAt: number;
  content: string;
  components: Component[];
  attachments: Attachment[];
  flags: number;
  /** The only user who sees an ephemeral message. */
  readonly visibleTo?: string;
  /** User ids, role ids and 'everyone'. */
  readonly pinged: string[];
  /** A deferred reply that is not filled in yet. */
  loading: boolean;
  edits: number;
  editedAt?: number;
  deleted: boolean;
  /** On the original reply to a command: what anyone who sees the reply can open. */
  readonly interaction?: Invocation;
}

export interface Invocation {
  userId: string;
  /** With its subcommand, as typed. */
  commandName: string;
  /** Users and channels appear as their id. */
  options: Record<string, string | number | boolean | Attachment>;
}

export interface LoggedRequest {
  method: string;
  /** Decoded, without the API prefix or the query. */
  path: string;
  status: number;
  at: number;
}

export type Change =
  | { type: 'message'; message: Message }
  | { type: 'channel'; channel: Channel }
  | { type: 'guild'; guild: Guild }
  | { type: 'member'; member: Member }
  | { type: 'request'; request: LoggedRequest }
  | { type: 'commands' }
  | { type: 'gateway' };

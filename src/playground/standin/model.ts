import type { Component } from './message-schema.js';

export interface User {
  readonly id: string;
  readonly username: string;
  readonly bot: boolean;
}

export interface Guild {
  readonly id: string;
  name: string;
  locale: string;
}

export interface Member extends User {
  readonly guildId: string;
  displayName: string;
  locale: string;
  permissions: bigint;
  dmsOpen: boolean;
}

export const ChannelType = { text: 0, direct: 1, publicThread: 11, privateThread: 12 } as const;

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
  /** Users appear as their id. */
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

import { extname } from 'node:path';
import {
  type Attachment,
  type Change,
  type Channel,
  ChannelType,
  type Guild,
  type LoggedRequest,
  type Member,
  type Message,
  type Upload,
  type User,
} from './model.js';
import { allows, EVERYDAY_PERMISSIONS, Permission } from './permissions.js';

const DISCORD_EPOCH = 1_420_070_400_000;
const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
};

export interface GuildState {
  guild: Guild;
  members: Map<string, Member>;
  /** Threads included. */
  channels: Set<Channel>;
}

/** Everything that the stand-in knows, indexed so that no request has to search. */
export class World {
  readonly bot: User = { id: '1000000000000000001', username: 'Tourelle', bot: true };
  readonly guilds = new Map<string, GuildState>();
  readonly channels = new Map<string, Channel>();
  /** The latest membership of each user, kept after they leave. */
  readonly users = new Map<string, Member>();
  readonly directChannels = new Map<string, Channel>();
  readonly botOverwrites = new Map<string, bigint>();
  /** By channel, then by id, oldest first. */
  readonly messages = new Map<string, Map<string, Message>>();
  readonly files = new Map<string, Attachment>();
  readonly everPublic: Message[] = [];
  readonly requests: LoggedRequest[] = [];
  readonly violations: string[] = [];
  /** As ticked on the application's Installation page. */
  installScopes = ['applications.commands', 'bot'];
  installPermissions = EVERYDAY_PERMISSIONS;
  origin = '';
  private lastId = 0n;

  constructor(
    public token: string,
    readonly now: () => number,
    readonly keep: number,
    readonly changed: (change: Change) => void,
  ) {}

  nextId(): string {
    const current = BigInt(Math.floor(this.now()) - DISCORD_EPOCH) << 22n;
    this.lastId = current > this.lastId ? current : this.lastId + 1n;
    return String(this.lastId);
  }

  log<T>(list: T[], entry: T): void {
    if (list.push(entry) > this.keep) list.shift();
  }

  guild(id: string | undefined): GuildState | undefined {
    return this.guilds.get(id ?? '');
  }

  /** The servers that have the bot user. */
  get joinedGuilds(): GuildState[] {
    return [...this.guilds.values()].filter(({ guild }) => guild.botUser);
  }

  addChannel(channel: Channel): Channel {
    if (this.channels.has(channel.id)) throw new Error(`Channel ${channel.id} exists already.`);
    this.channels.set(channel.id, channel);
    this.messages.set(channel.id, new Map());
    this.guild(channel.guildId)?.channels.add(channel);
    this.changed({ type: 'channel', channel });
    return channel;
  }

  addThread(parent: Channel, thread: Channel): Channel {
    return this.addChannel({ ...thread, guildId: parent.guildId, parentId: parent.id, archived: false, locked: false });
  }

  joinThread(thread: Channel, userIds: readonly string[]): void {
    thread.memberIds = [...new Set([...(thread.memberIds ?? []), ...userIds])];
  }

  removeChannel(channel: Channel): void {
    for (const thread of this.threads(channel)) this.removeChannel(thread);
    for (const message of this.messages.get(channel.id)?.values() ?? []) {
      message.deleted = true;
      this.dropFiles(message.attachments);
    }
    this.messages.delete(channel.id);
    this.channels.delete(channel.id);
    this.botOverwrites.delete(channel.id);
    this.guild(channel.guildId)?.channels.delete(channel);
    this.changed({ type: 'channel', channel });
  }

  threads(parent: Channel): Channel[] {
    return [...(this.guild(parent.guildId)?.channels ?? [])].filter((channel) => channel.parentId === parent.id);
  }

  botPermissions(channel: Channel): bigint {
    return this.botOverwrites.get(channel.parentId ?? channel.id) ?? EVERYDAY_PERMISSIONS;
  }

  botSees(channel: Channel): boolean {
    const held = this.botPermissions(channel);
    if (this.guild(channel.guildId)?.guild.botUser === false || !allows(held, Permission.viewChannel)) return false;
    if (channel.type !== ChannelType.privateThread) return true;
    return channel.memberIds?.includes(this.bot.id) || allows(held, Permission.manageThreads);
  }

  addFile(upload: Upload, description?: string): Attachment {
    const id = this.nextId();
    const attachment: Attachment = {
      id,
      filename: upload.name,
      description,
      contentType:
        CONTENT_TYPES[extname(upload.name).toLowerCase()] ?? upload.contentType ?? 'application/octet-stream',
      url: this.fileUrl(id, upload.name),
      data: upload.data,
    };
    this.files.set(id, attachment);
    return attachment;
  }

  restore(channels: readonly Channel[], messages: readonly Message[]): void {
    for (const channel of channels.filter(({ id }) => !this.channels.has(id))) {
      this.addChannel(channel);
      if (channel.recipient) this.directChannels.set(channel.recipient.id, channel);
    }
    for (const message of messages) {
      const attachments = message.attachments.map((file) => ({ ...file, url: this.fileUrl(file.id, file.filename) }));
      for (const file of attachments) this.files.set(file.id, file);
      this.messages.get(message.channelId)?.set(message.id, { ...message, attachments });
    }
  }

  private fileUrl(id: string, name: string): string {
    return `${this.origin}/attachments/${id}/${encodeURIComponent(name)}`;
  }

  dropFiles(attachments: readonly Attachment[]): void {
    for (const { id } of attachments) this.files.delete(id);
  }
}

import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Fault } from './api/faults.js';
import { type Limit, REPORTED_LIMITS } from './api/limits.js';
import { Rest } from './api/rest.js';
import type { Services } from './api/route.js';
import type { Focus, OptionValues } from './commands/input.js';
import { type Command, CommandRegistry } from './commands/registry.js';
import { Gateway } from './gateway.js';
import type { Exchange } from './interactions/exchange.js';
import { Interactions } from './interactions/interactions.js';
import { typeCommand, useComponent } from './interactions/member-actions.js';
import { Messages } from './messages/messages.js';
import {
  type Attachment,
  type Change,
  type Channel,
  ChannelType,
  type Guild,
  type LoggedRequest,
  type Member,
  type Message,
  threadTypesOf,
  type User,
} from './model.js';
import { guildJson, OWNER } from './payloads.js';
import { EVERYDAY_PERMISSIONS } from './permissions.js';
import { listen } from './server.js';
import { Waiters } from './waiters.js';
import { type GuildState, World } from './world.js';

export interface StandInOptions {
  token?: string;
  port?: number;
  /** Discord's OpenAPI file, to check every request against. */
  openApiFile?: string;
  now?: () => number;
  /** How many log entries to retain, and how many messages and finished interactions per channel. */
  keep?: number;
  /** Turns on the limits of each channel, which tests that play faster than people would spend their time waiting out. */
  realLimits?: boolean;
  /** Turns a message's text, once it has passed the limits, into the form that is kept. */
  readContent?: (content: string) => string;
}

export interface NewChannel {
  id?: string;
  name?: string;
  type?: 'text' | 'announcement' | 'forum' | 'media' | 'voice';
  private?: boolean;
}

export interface NewThread {
  name?: string;
  private?: boolean;
  /** Whether the members added the bot. It matters only in a private thread. */
  withBot?: boolean;
}

export type NewMember = Partial<Omit<Member, 'guildId'>> & { username: string };

/** A local Discord: a bot connects on one side, and a test or a page acts as the members on the other. */
export class StandIn extends EventEmitter<{ change: [Change] }> {
  readonly bot: User;
  /** Every version of every message that was ever public. */
  readonly everPublic: Message[];
  readonly requests: LoggedRequest[];
  /** Requests refused through the bot's own fault. A late answer is not listed: see `Exchange.acknowledged`. */
  readonly violations: string[];
  private readonly world: World;
  private readonly services: Services;
  private readonly rest: Rest;
  private readonly waiters = new Waiters();
  private guildsMade = 0n;
  private stop?: () => Promise<void>;

  private constructor({
    token = `standin.${randomUUID()}`,
    now = Date.now,
    keep = Infinity,
    readContent,
  }: StandInOptions) {
    super();
    const world = new World(token, now, keep, (change) => {
      this.emit('change', change);
      this.waiters.check();
    });
    const gateway = new Gateway(world);
    this.world = world;
    this.services = {
      world,
      gateway,
      messages: new Messages(world, gateway, readContent),
      interactions: new Interactions(world, gateway),
      commands: new CommandRegistry(world),
    };
    this.rest = new Rest(this.services);
    this.bot = world.bot;
    this.everPublic = world.everPublic;
    this.requests = world.requests;
    this.violations = world.violations;
  }

  static async start(options: StandInOptions = {}): Promise<StandIn> {
    const standIn = new StandIn(options);
    if (options.openApiFile) await standIn.rest.validateAgainst(options.openApiFile);
    if (options.realLimits) for (const limit of REPORTED_LIMITS) standIn.limit(limit);
    standIn.stop = await listen(standIn.services, standIn.rest, options.port ?? 0);
    return standIn;
  }

  async close(): Promise<void> {
    this.services.interactions.abandon();
    await this.stop?.();
  }

  get token(): string {
    return this.world.token;
  }

  get apiUrl(): string {
    return `${this.world.origin}/api`;
  }

  /** The global commands, as registered. */
  get commands(): Command[] {
    return this.services.commands.list;
  }

  get connected(): number {
    return this.services.gateway.connected;
  }

  get identifies(): number {
    return this.services.gateway.identifies;
  }

  /** Guilds without a given id fall on successive shards. */
  addGuild(details: Partial<Guild> = {}): Guild {
    const { name = 'Server', locale = 'en-US', community = locale !== 'en-US', botUser = true } = details;
    const id = details.id ?? String(((1n << 38n) + this.guildsMade++) << 22n);
    const guild: Guild = { id, name, locale, community, botUser: false };
    this.world.guilds.set(id, { guild, members: new Map(), channels: new Set() });
    if (botUser) this.addBotUser(guild);
    else this.world.changed({ type: 'guild', guild });
    return guild;
  }

  removeGuild({ id }: Guild): void {
    const { guild, channels } = this.stateOf(id);
    for (const channel of channels) this.world.removeChannel(channel);
    this.world.guilds.delete(id);
    if (guild.botUser) this.services.gateway.dispatch(id, 'GUILD_DELETE', { id });
    this.world.changed({ type: 'guild', guild });
  }

  addBotUser({ id }: Guild): void {
    const state = this.stateOf(id);
    state.guild.botUser = true;
    this.services.gateway.dispatch(id, 'GUILD_CREATE', guildJson(this.world, state));
    this.world.changed({ type: 'guild', guild: state.guild });
  }

  /** The server keeps its channels and the bot's commands. */
  removeBotUser({ id }: Guild): void {
    const { guild } = this.stateOf(id);
    guild.botUser = false;
    this.services.gateway.dispatch(id, 'GUILD_DELETE', { id });
    this.world.changed({ type: 'guild', guild });
  }

  addChannel(guild: Guild, details: NewChannel = {}): Channel {
    const { id = this.world.nextId(), name = 'general', type = 'text' } = details;
    const guildId = this.stateOf(guild.id).guild.id;
    const channel = this.world.addChannel({ id, name, guildId, type: ChannelType[type], private: details.private });
    this.services.gateway.announce('CHANNEL_CREATE', channel);
    return channel;
  }

  /** A thread, or a forum's post, that members made. */
  addThread(parent: Channel, { name = 'thread', private: isPrivate, withBot }: NewThread = {}): Channel {
    const { world } = this;
    const [publicType, privateType] = threadTypesOf(parent);
    const type = isPrivate ? privateType : publicType;
    if (type === undefined) throw new Error(`#${parent.name} cannot have such a thread.`);
    const memberIds = withBot ? [world.bot.id] : [];
    const thread = world.addThread(parent, { id: world.nextId(), type, name, ownerId: OWNER.id, memberIds });
    this.services.gateway.announce('THREAD_CREATE', thread, { newly_created: true });
    return thread;
  }

  channel(id: string): Channel | undefined {
    return this.world.channels.get(id);
  }

  threads(channel: Channel): Channel[] {
    return this.world.threads(channel);
  }

  deleteChannel(channel: Channel): void {
    this.services.gateway.announce(channel.parentId ? 'THREAD_DELETE' : 'CHANNEL_DELETE', channel);
    this.world.removeChannel(channel);
  }

  setThread(thread: Channel, state: { archived?: boolean; locked?: boolean }): void {
    if (!thread.parentId) throw new Error(`#${thread.name} is not a thread.`);
    this.services.messages.updateThread(thread, state);
  }

  setBotPermissions(channel: Channel, bits: bigint): void {
    if (channel.parentId) throw new Error('A thread takes its permissions from its parent: set them there.');
    this.world.botOverwrites.set(channel.id, bits);
    this.services.gateway.announce('CHANNEL_UPDATE', channel);
    this.world.changed({ type: 'channel', channel });
  }

  deleteMessage({ channelId, id }: Message): void {
    const message = this.services.messages.find(channelId, id);
    if (message) this.services.messages.delete(message);
  }

  addMember(guild: Guild, details: NewMember): Member {
    const { id = this.world.nextId(), username, displayName = username, locale = 'en-US' } = details;
    const { bot = false, permissions = EVERYDAY_PERMISSIONS, dmsOpen = true } = details;
    const member: Member = { id, guildId: guild.id, username, displayName, locale, bot, permissions, dmsOpen };
    this.stateOf(guild.id).members.set(id, member);
    this.world.users.set(id, member);
    this.world.changed({ type: 'member', member });
    return member;
  }

  removeMember(member: Member): void {
    this.stateOf(member.guildId).members.delete(member.id);
    this.world.changed({ type: 'member', member });
  }

  command(member: Member, channel: Channel, name: string, values: OptionValues = {}): Exchange {
    return typeCommand(this.services, member, channel.id, { name, values });
  }

  autocomplete(member: Member, channel: Channel, name: string, values: OptionValues, focus: Focus): Exchange {
    return typeCommand(this.services, member, channel.id, { name, values, focus });
  }

  click(member: Member, message: Message, customId: string): Exchange {
    return useComponent(this.services, member, message, customId);
  }

  select(member: Member, message: Message, customId: string, value: string | string[]): Exchange {
    return useComponent(this.services, member, message, customId, [value].flat());
  }

  redeliver(exchange: Exchange): void {
    this.services.interactions.deliver(exchange);
  }

  /** What the viewer sees, oldest first; only the public messages without one. */
  messages(channel: Channel, viewer?: User): Message[] {
    const all = [...(this.world.messages.get(channel.id)?.values() ?? [])];
    return all.filter(({ visibleTo }) => visibleTo === undefined || visibleTo === viewer?.id);
  }

  directMessages(user: User): Message[] {
    const channel = this.world.directChannels.get(user.id);
    return channel ? this.messages(channel, user) : [];
  }

  /** Every channel, thread and direct conversation. */
  get channels(): Channel[] {
    return [...this.world.channels.values()];
  }

  file(id: string): Attachment | undefined {
    return this.world.files.get(id);
  }

  /** Brings back the threads, direct conversations and messages of an earlier run. Call it before a bot connects. */
  restore(channels: readonly Channel[], messages: readonly Message[]): void {
    this.world.restore(channels, messages);
  }

  until(predicate: () => unknown, timeoutMs?: number): Promise<void> {
    return this.waiters.until(
      predicate,
      () => `${predicate} (violations: ${JSON.stringify(this.violations)})`,
      timeoutMs,
    );
  }

  /** Returns the way to lift the fault. */
  fail(fault: Fault): () => void {
    return this.rest.faults.add(fault);
  }

  /** Each channel and route that it matches gets a bucket of its own. Returns the way to lift the limit. */
  limit(limit: Limit): () => void {
    return this.rest.limits.add(limit);
  }

  /** Returns the way to give the day's gateway connections back. */
  useUpIdentifies(): () => void {
    const { gateway } = this.services;
    gateway.identifiesUsedUp = true;
    return () => {
      gateway.identifiesUsedUp = false;
    };
  }

  /** A bot that connects now waits for its guilds, and discord.js queues interactions. Returns the release. */
  holdReady(): () => void {
    return this.services.gateway.holdGuilds();
  }

  /** As on the application's Installation page. */
  setInstallScopes(scopes: readonly string[], permissions = this.world.installPermissions): void {
    this.world.installPermissions = permissions;
    this.world.installScopes = [...scopes];
  }

  /** As on the application's Activities page, where Discord then adds a command of its own. */
  enableActivities(): void {
    this.services.commands.addEntryPoint();
  }

  dropGateway({ resumable = true }: { resumable?: boolean } = {}): void {
    this.services.gateway.drop(resumable);
  }

  /** As on the application's Bot page: the old token stops working, and so do its connections. */
  resetToken(): void {
    this.world.token = `standin.${randomUUID()}`;
    this.dropGateway();
  }

  private stateOf(guildId: string): GuildState {
    const state = this.world.guild(guildId);
    if (!state) throw new Error(`Guild ${guildId} does not exist.`);
    return state;
  }
}

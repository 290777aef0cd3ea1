import { type Client, Events, GatewayDispatchEvents, type GatewayThreadUpdateDispatchData } from 'discord.js';
import PQueue from 'p-queue';
import { setAccess } from '../../manager/channel/access.js';
import type { ChannelAccess } from '../../manager/channel/record.js';
import { noteMembership } from '../../manager/channel/removal.js';
import { SERVERS } from '../../manager/channel/settings.js';
import { type Shards, serves } from '../../shards.js';
import type { Services } from '../delivery/bot-api.js';

interface ChannelEvent {
  readonly id: string;
  readonly guild_id?: string;
}

/** Records what the gateway says of servers and channels that come and go. */
export class Watcher {
  readonly #work = new PQueue({ concurrency: 1 });
  #stopped = false;

  constructor(
    private readonly client: Client,
    private readonly host: Services,
    private readonly shards: Shards,
  ) {
    client.on(Events.GuildCreate, ({ id }) => this.#queue(() => this.#noteMembership(id)));
    client.on(Events.GuildDelete, ({ id }) => this.#queue(() => this.#noteMembership(id)));
    // The raw events also cover archived threads, which discord.js does not know of.
    client.ws.on(GatewayDispatchEvents.ThreadDelete, (thread: ChannelEvent) => this.#setAccess(thread, 'gone'));
    client.ws.on(GatewayDispatchEvents.ChannelDelete, (channel: ChannelEvent) => {
      const cached = client.channels.cache.get(channel.id);
      const threadIds = cached && 'threads' in cached ? cached.threads.cache.keys() : [];
      for (const id of [channel.id, ...threadIds]) this.#setAccess({ ...channel, id }, 'gone');
    });
    client.ws.on(GatewayDispatchEvents.ThreadUpdate, (thread: GatewayThreadUpdateDispatchData) => {
      if (thread.thread_metadata?.locked) this.#setAccess(thread, 'locked');
      else this.#setAccess(thread, 'full', 'locked');
    });
  }

  /** Finds the servers that removed the bot, or took it back, while it was down. */
  catchUp(): void {
    this.#queue(async () => {
      for await (const { id, data } of this.host.manager.store.list(SERVERS, [])) {
        const [guildId = ''] = id;
        if (this.#stopped) return;
        if (!serves(this.shards, guildId)) continue;
        if (this.client.guilds.cache.has(guildId) !== (data.removedAt === undefined))
          await this.#noteMembership(guildId);
      }
    });
  }

  idle(): Promise<void> {
    return this.#work.onIdle();
  }

  stop(): Promise<void> {
    this.#stopped = true;
    return this.idle();
  }

  #noteMembership(guildId: string): Promise<void> {
    const { manager } = this.host;
    return noteMembership(manager.store, guildId, this.client.guilds.cache.has(guildId), manager.now());
  }

  #setAccess({ id: channelId, guild_id: guildId }: ChannelEvent, access: ChannelAccess, from?: ChannelAccess): void {
    if (guildId) this.#queue(() => this.host.manager.act({ guildId, channelId }, setAccess(access, from)));
  }

  #queue(job: () => Promise<unknown>): void {
    if (this.#stopped) return;
    this.#work
      .add(job)
      .catch((err: unknown) => this.host.log.error({ err }, 'A change to a server or channel was not recorded'));
  }
}

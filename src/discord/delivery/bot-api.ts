import {
  type APIChannel,
  type APIMessage,
  type APIThreadChannel,
  ChannelType,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import PQueue from 'p-queue';
import type { Jobs } from '../../jobs/types.js';
import type { Log } from '../../log.js';
import type { ThreadSite } from '../../manager/lobby/record.js';
import type { Manager } from '../../manager/manager.js';
import type { Shards } from '../../shards.js';
import type { Message } from '../messages/message.js';
import { hasCode } from './errors.js';
import { requestFor } from './request-body.js';

/** Discord allows a bot 50; the rest is a margin for discord.js's retries. */
const REQUESTS_PER_SECOND = 40;
/** The priority of a request that is only for tidiness. */
const LAST = -1;

/** What everything that talks to Discord works with. */
export interface Services {
  readonly manager: Manager;
  readonly api: BotApi;
  readonly jobs: Jobs;
  readonly log: Log;
}

/** The requests that the bot makes in its own name during play, kept under Discord's global limit. */
export class BotApi {
  readonly #pacer: PQueue;

  constructor(
    private readonly rest: REST,
    { ids, count }: Shards,
  ) {
    // The limit is the bot's, so each process takes its shards' share.
    const spacingMs = (1000 * count) / (REQUESTS_PER_SECOND * ids.length);
    this.#pacer = new PQueue({ intervalCap: 1, interval: spacingMs });
  }

  /** Resolves when a new request would hardly wait. */
  room(): Promise<void> {
    return this.#pacer.onSizeLessThan(2);
  }

  /** Resolves when no request is waiting. */
  quiet(): Promise<void> {
    return this.#pacer.onEmpty();
  }

  /** A repeat with the same nonce, within minutes, gives the first message again. */
  async post(channelId: string, message: Message, nonce: string): Promise<string> {
    const request = requestFor(this.rest, message, (fields) => ({ ...fields, nonce, enforce_nonce: true }));
    return (await this.#call<APIMessage>('post', Routes.channelMessages(channelId), request)).id;
  }

  async edit(channelId: string, messageId: string, message: Message): Promise<string> {
    await this.#call('patch', Routes.channelMessage(channelId, messageId), requestFor(this.rest, message));
    return messageId;
  }

  async remove(channelId: string, messageId: string): Promise<void> {
    await this.#call('delete', Routes.channelMessage(channelId, messageId), {}, LAST);
  }

  /** Takes away a message's files and controls. Without `content`, its text stays. */
  async shrink(channelId: string, messageId: string, content: string | undefined): Promise<void> {
    const request = content ? requestFor(this.rest, { content }) : { body: { components: [], attachments: [] } };
    await this.#call('patch', Routes.channelMessage(channelId, messageId), request, LAST);
  }

  /** Leaves the message's text and files as they are. */
  async removeControls(channelId: string, messageId: string): Promise<void> {
    await this.#call('patch', Routes.channelMessage(channelId, messageId), { body: { components: [] } });
  }

  async direct(userId: string, message: Message, nonce: string): Promise<void> {
    const channel = await this.#call<APIChannel>('post', Routes.userChannels(), { body: { recipient_id: userId } });
    await this.post(channel.id, message, nonce);
  }

  /** In doubt, they are still there. */
  hasLeft(guildId: string, userId: string): Promise<boolean> {
    return this.#call('get', Routes.guildMember(guildId, userId)).then(
      () => false,
      (error: unknown) => hasCode(error, RESTJSONErrorCodes.UnknownMember),
    );
  }

  /** A post in a forum cannot be empty, so it begins with `first`. */
  async openThread({ parentId, kind }: ThreadSite, name: string, first: Pick<Message, 'content'>): Promise<string> {
    const type = kind === 'text' ? ChannelType.PublicThread : ChannelType.AnnouncementThread;
    const start = kind === 'forum' ? { message: { ...first, allowed_mentions: { parse: [] } } } : { type };
    const body = { name, ...start, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    return (await this.#call<APIChannel>('post', Routes.threads(parentId), { body })).id;
  }

  /** Nothing, for a channel that is no thread. */
  async thread(channelId: string): Promise<APIThreadChannel | undefined> {
    const channel = await this.#call<APIChannel>('get', Routes.channel(channelId));
    return 'thread_metadata' in channel ? channel : undefined;
  }

  /** An archived thread can only be changed by reopening it, so it is then archived again. */
  async renameThread({ id, thread_metadata }: APIThreadChannel, name: string): Promise<void> {
    await this.#call('patch', Routes.channel(id), { body: { name, archived: false } });
    if (thread_metadata?.archived) await this.#call('patch', Routes.channel(id), { body: { archived: true } });
  }

  async #call<Answer>(
    method: 'get' | 'post' | 'patch' | 'delete',
    route: `/${string}`,
    request?: RequestData,
    priority = 0,
  ): Promise<Answer> {
    return (await this.#pacer.add(() => this.rest[method](route, request), { priority })) as Answer;
  }
}

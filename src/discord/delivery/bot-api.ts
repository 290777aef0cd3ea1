import {
  type APIChannel,
  type APIMessage,
  ChannelType,
  type REST,
  RESTJSONErrorCodes,
  type RequestData,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord.js';
import { clip } from '../../i18n/clip.js';
import type { Shards } from '../../shards.js';
import type { Message } from '../messages/message.js';
import { Pacer } from '../pacer.js';
import { hasCode } from './errors.js';
import { requestFor } from './request-body.js';

/** Discord allows a bot 50; the rest is a margin for discord.js's retries. */
const REQUESTS_PER_SECOND = 40;
const MAX_BACKLOG_FOR_TIDYING_S = 2;
const THREAD_NAME_LIMIT = 100;

/** The requests that the bot makes in its own name during play, kept under Discord's global limit. */
export class Postman {
  readonly #pacer: Pacer;

  constructor(
    private readonly rest: REST,
    { ids, count }: Shards,
  ) {
    // The limit is the bot's, so each process takes its shards' share.
    this.#pacer = new Pacer((REQUESTS_PER_SECOND * ids.length) / count);
  }

  /** A repeat with the same nonce, within minutes, gives the first message again. */
  async post(channelId: string, message: Message, nonce: string): Promise<string> {
    const request = requestFor(message, (fields) => ({ ...fields, nonce, enforce_nonce: true }));
    return (await this.#call<APIMessage>('post', Routes.channelMessages(channelId), request)).id;
  }

  async edit(channelId: string, messageId: string, message: Message): Promise<void> {
    await this.#call('patch', Routes.channelMessage(channelId, messageId), requestFor(message));
  }

  /** Only for tidiness, so it gives way when messages that matter are queueing. */
  async remove(channelId: string, messageId: string): Promise<void> {
    if (this.#pacer.backlog < MAX_BACKLOG_FOR_TIDYING_S)
      await this.#call('delete', Routes.channelMessage(channelId, messageId));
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

  async parentOf(threadId: string): Promise<string | undefined> {
    const channel = await this.#call<APIChannel>('get', Routes.channel(threadId));
    return 'thread_metadata' in channel ? (channel.parent_id ?? undefined) : undefined;
  }

  async openThread(channelId: string, name: string): Promise<string> {
    const body = {
      name: clip(name, THREAD_NAME_LIMIT),
      type: ChannelType.PublicThread,
      auto_archive_duration: ThreadAutoArchiveDuration.OneWeek,
    };
    return (await this.#call<APIChannel>('post', Routes.threads(channelId), { body })).id;
  }

  async #call<Answer>(
    method: 'get' | 'post' | 'patch' | 'delete',
    route: `/${string}`,
    request?: RequestData,
  ): Promise<Answer> {
    await this.#pacer.turn();
    return (await this.rest[method](route, request)) as Answer;
  }
}

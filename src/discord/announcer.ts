import { type APIMessage, DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from 'discord.js';
import type { Log } from '../log.js';
import type { Manager, Saved } from '../manager/manager.js';
import { announced, isOutdated, takeOverdue } from '../manager/outbox.js';
import { Queues } from '../manager/queues.js';
import type { Notice, Place, Table } from '../manager/records.js';
import { hasCode } from './errors.js';
import { type Message, payload } from './messages/message.js';
import { lateMessage, newsMessage } from './messages/news.js';

/** An interaction's way of showing a notice. */
export type Carrier = (notice: Notice) => Promise<unknown>;

type Batch = Omit<Saved<unknown>, 'value'>;

/** Sees that every saved notice reaches its channel, by ordinary messages where no interaction can carry it. */
export class Announcer {
  readonly #underWay = new Set<string>();
  readonly #channels = new Queues();

  constructor(
    private readonly manager: Manager,
    private readonly rest: REST,
    private readonly log: Log,
  ) {}

  /**
   * Shows the notices after the channel's earlier ones, then clears them from the outbox.
   * It never throws: the step is saved, and whatever is left in the outbox is tried again later.
   */
  async announce({ place, table, notices }: Batch, prepare?: () => Promise<Carrier | undefined>): Promise<void> {
    const mine = notices.filter(({ id }) => !this.#underWay.has(id));
    const done: string[] = [];
    const warn = (message: string) => (err: unknown) => this.log.warn({ err, ...place }, message);
    const showAll = async (): Promise<void> => {
      const carry = await prepare?.();
      for (const notice of mine) {
        const carried = await carry?.(notice).then(() => true, warn('An interaction could not carry its announcement'));
        if (!carried) await this.#post(place, table, notice);
        done.push(notice.id);
      }
    };
    for (const { id } of mine) this.#underWay.add(id);
    await this.#channels.run(place.channelId, showAll).catch(warn('An announcement failed and will be tried again'));
    if (done.length > 0)
      await this.manager.act(place, announced(done)).catch(warn('An announcement was not marked as made'));
    for (const { id } of mine) this.#underWay.delete(id);
  }

  /** Announces what was due by `time` and never shown. */
  async catchUp(place: Place, time: number): Promise<void> {
    const taken = await this.manager.act(place, takeOverdue(time));
    if (taken.ok) await this.announce({ ...taken.value, notices: taken.value.value });
  }

  async #post(place: Place, table: Table, notice: Notice, files = true): Promise<void> {
    const audience = { language: table.language, files, log: this.log };
    const message = isOutdated(notice, table)
      ? lateMessage(this.manager, notice.news, audience)
      : await newsMessage(this.manager, notice.news, audience);
    try {
      if (message) await this.#send(place.channelId, message, notice.id);
    } catch (err) {
      if (message?.files?.length && hasCode(err, RESTJSONErrorCodes.MissingPermissions))
        return this.#post(place, table, notice, false);
      // Discord bans an address that keeps repeating a refused request.
      if (!(err instanceof DiscordAPIError)) throw err;
      this.log.warn({ err, ...place }, 'Discord refused an announcement');
    }
  }

  async #send(channelId: string, message: Message, nonce: string): Promise<APIMessage> {
    const { content, components, allowedMentions, files } = payload(message);
    const attachments = files.map(({ name, description }, id) => ({ id: String(id), filename: name, description }));
    return (await this.rest.post(Routes.channelMessages(channelId), {
      body: { content, components, allowed_mentions: allowedMentions, attachments, nonce, enforce_nonce: true },
      files: files.map(({ name, attachment }) => ({ name, data: attachment })),
    })) as APIMessage;
  }
}

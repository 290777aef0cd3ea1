import { type APIMessage, DiscordAPIError, type REST, Routes } from 'discord.js';
import type { Log } from '../log.js';
import type { Manager } from '../manager/manager.js';
import { announced, isOutdated, takeOverdue } from '../manager/outbox.js';
import type { Notice, Place, Table } from '../manager/records.js';
import { type Message, payload } from './messages/message.js';
import { lateMessage, newsMessage } from './messages/news.js';

/** Sees that every saved notice reaches its channel, by ordinary messages where no interaction can carry it. */
export class Announcer {
  readonly #underWay = new Set<string>();

  constructor(
    private readonly manager: Manager,
    private readonly rest: REST,
    private readonly log: Log,
  ) {}

  /**
   * Shows each notice in order with `show`, or else posts it, then clears it from the outbox.
   * It never throws: the step is saved, and whatever is left in the outbox is tried again later.
   */
  async announce(
    place: Place,
    table: Table,
    notices: readonly Notice[],
    show?: (notice: Notice) => Promise<unknown>,
  ): Promise<void> {
    const mine = notices.filter(({ id }) => !this.#underWay.has(id));
    const done: string[] = [];
    for (const { id } of mine) this.#underWay.add(id);
    try {
      for (const notice of mine) {
        const post = (): Promise<void> => this.#post(place, table, notice);
        await (show?.(notice).catch((err: unknown) => this.#fallBack(err, post)) ?? post());
        done.push(notice.id);
      }
    } catch (err) {
      this.log.warn({ err, ...place }, 'An announcement failed and will be tried again');
    }
    try {
      if (done.length > 0) await this.manager.act(place, announced(done));
    } catch (err) {
      this.log.warn({ err, ...place }, 'An announcement could not be marked as made');
    }
    for (const { id } of mine) this.#underWay.delete(id);
  }

  /** Announces what was due by `time` and never shown. */
  async catchUp(place: Place, time: number): Promise<void> {
    const taken = await this.manager.act(place, takeOverdue(time));
    if (taken.ok) await this.announce(place, taken.value.table, taken.value.value);
  }

  #fallBack(err: unknown, post: () => Promise<void>): Promise<void> {
    this.log.warn({ err }, 'An interaction could not carry its announcement');
    return post();
  }

  async #post(place: Place, table: Table, notice: Notice): Promise<void> {
    const audience = { language: table.language, files: true, log: this.log };
    const message = isOutdated(notice, table)
      ? lateMessage(this.manager, notice.news, audience)
      : await newsMessage(this.manager, notice.news, audience);
    try {
      if (message) await this.#send(place.channelId, message, notice.id);
    } catch (err) {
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

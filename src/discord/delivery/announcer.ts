import type { Log } from '../../log.js';
import { canPost, setReach } from '../../manager/channel/access.js';
import { preferencesOf } from '../../manager/channel/settings.js';
import type { Manager, Saved } from '../../manager/manager.js';
import type { News, Notice } from '../../manager/match/record.js';
import { announced, isOutdated, type Shown, showsBoard } from '../../manager/outbox/outbox.js';
import { KeyedQueues } from '../../queues.js';
import type { Message } from '../messages/message.js';
import { lateMessage, newsMessage } from '../messages/news.js';
import { type Audience, publicLanguage } from '../messages/position.js';
import type { Postman } from './bot-api.js';
import { isPermanent, reachAfter } from './errors.js';
import { remind } from './reminders.js';

export interface Services {
  readonly manager: Manager;
  readonly postman: Postman;
  readonly log: Log;
}

/** An interaction, which can show news whatever the bot's permissions and outside its rate limit. */
export interface Carrier {
  /** Runs when the channel's earlier news is out. */
  before?(): Promise<void>;
  carries(news: News): boolean;
  /** Gives the id of the message. */
  show(news: News, message: Message): Promise<string | undefined>;
  after?(): Promise<void>;
}

/** Sees that saved news reaches its channel, in order: by an interaction if there is one, else by ordinary messages. */
export class Announcer {
  readonly #underWay = new Set<string>();
  readonly #channels = new KeyedQueues();

  constructor(private readonly services: Services) {}

  /** It never throws: the step is saved, and whatever is left in the outbox is tried again later. */
  async announce(saved: Saved, carrier?: Carrier): Promise<void> {
    const notices = saved.notices.filter(({ id }) => !this.#underWay.has(id));
    const shown: Shown[] = [];
    const showAll = async (): Promise<void> => {
      await carrier?.before?.();
      for (const notice of notices) shown.push({ notice, messageId: await this.#show(saved, notice, carrier) });
    };
    for (const { id } of notices) this.#underWay.add(id);
    await this.#channels.run(saved.place.channelId, showAll).catch(this.#warn('An announcement failed'));
    await Promise.all([
      this.#settle(saved, shown).catch(this.#warn('An announcement was not marked as made')),
      carrier?.after?.().catch(this.#warn('A saved step could not be confirmed')),
    ]);
    for (const { id } of notices) this.#underWay.delete(id);
  }

  async #show(saved: Saved, notice: Notice, carrier: Carrier | undefined): Promise<string | undefined> {
    try {
      if (carrier?.carries(notice.news))
        return await carrier.show(notice.news, await this.#compose(saved, notice, true));
    } catch (err) {
      this.#warn('An interaction could not carry its announcement')(err);
    }
    if (saved.settings.removedAt !== undefined) return undefined;
    const { news } = notice;
    if (news.event === 'reminder') {
      const reminder = await remind(this.services, saved, news);
      return this.#post(saved, notice, async () => reminder && this.#withoutUnwantedPings(reminder));
    }
    return this.#post(saved, notice, async (files) =>
      isOutdated(notice, saved.table)
        ? lateMessage(this.services.manager, news, this.#audience(saved, files))
        : this.#compose(saved, notice, files),
    );
  }

  /** A refusal narrows the table's reach, so that the same request is not made again until an interaction widens it. */
  async #post(
    saved: Saved,
    notice: Notice,
    compose: (files: boolean) => Promise<Message | undefined>,
  ): Promise<string | undefined> {
    const { reach } = saved.table;
    const { manager, postman } = this.services;
    const message = canPost(reach) ? await compose(reach === 'full') : undefined;
    if (!message) return undefined;
    const { channelId } = saved.place;
    const outdated = isOutdated(notice, saved.table) ? undefined : messageToRewrite(notice.news);
    try {
      // If that message is gone, or its thread archived, a new one does as well.
      const edited =
        outdated && (await postman.edit(channelId, outdated, message).then(() => true, this.#warn('An edit failed')));
      return edited ? outdated : await postman.post(channelId, message, notice.id);
    } catch (err) {
      if (!isPermanent(err)) throw err;
      this.#warn('Discord refused an announcement')(err);
      const narrowed = reachAfter(err, Boolean(message.files?.length));
      if (!narrowed) return undefined;
      saved.table.reach = narrowed;
      await manager.act(saved.place, setReach(narrowed));
      return this.#post(saved, notice, compose);
    }
  }

  async #compose(saved: Saved, { news }: Notice, files: boolean): Promise<Message> {
    return this.#withoutUnwantedPings(await newsMessage(this.services.manager, news, this.#audience(saved, files)));
  }

  async #withoutUnwantedPings(message: Message): Promise<Message> {
    const { store } = this.services.manager;
    const called = await Promise.all((message.pings ?? []).map((id) => preferencesOf(store, id)));
    return { ...message, pings: called.filter(({ pings }) => pings).map(({ userId }) => userId) };
  }

  #audience({ settings, table }: Saved, files: boolean): Audience {
    return { language: publicLanguage(settings, table.language), files, reach: table.reach, log: this.services.log };
  }

  async #settle({ place, table, settings }: Saved, shown: readonly Shown[]): Promise<void> {
    const { manager, postman } = this.services;
    if (shown.length > 0) await manager.act(place, announced(shown));
    if (!settings.tidy || !canPost(table.reach)) return;
    for (const { notice, messageId } of shown) {
      const previous =
        notice.news.about === 'match' && showsBoard(notice.news) ? notice.news.snapshot.messageId : undefined;
      if (!previous || !messageId || previous === messageId || isOutdated(notice, table)) continue;
      await postman
        .remove(place.channelId, previous)
        .catch((err: unknown) => this.services.log.debug({ err }, 'A board was not tidied away'));
    }
  }

  #warn(message: string): (err: unknown) => void {
    return (err) => this.services.log.warn({ err }, message);
  }
}

/** A move may edit its board, and a challenge that ends replaces its invitation, whose buttons no longer work. */
function messageToRewrite(news: News): string | undefined {
  if (news.about === 'match') return news.edit ? news.snapshot.messageId : undefined;
  return news.event === 'posted' ? undefined : news.challenge.messageId;
}

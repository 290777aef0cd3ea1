import { canPost, type Place } from '../../manager/channel/record.js';
import { type ChannelState, loadChannel } from '../../manager/channel/state.js';
import { anonymise } from '../../manager/members/erasure/anonymise.js';
import { beingErased } from '../../manager/members/erasure/record.js';
import type { Event } from '../../manager/outbox/events.js';
import { type OutboxEntry, type Receipt, recordReceipts } from '../../manager/outbox/outbox.js';
import { promptsAmong, reviewPrompts } from '../../manager/outbox/prompts.js';
import { KeyedQueues, waitAtMost } from '../../queues.js';
import { ifReadable } from '../../store/transaction.js';
import type { Services } from './bot-api.js';
import { type Caller, type ContestMessage, Delivery } from './delivery.js';
import { Tidier } from './tidier.js';

/** How long a reply lets its channel's earlier messages go first. */
const REPLY_WAIT_MS = 1000;

/** Sees that saved events reach their channel, in order. No channel waits on another. */
export class Announcer {
  readonly tidier: Tidier;
  readonly #underWay = new Map<string, Event>();
  readonly #channels = new KeyedQueues();

  constructor(
    private readonly services: Services,
    private readonly contestMessage: ContestMessage,
  ) {
    this.tidier = new Tidier(services);
  }

  /** Gives whether nothing is left. It never throws: the scheduler tries again whatever stays in the outbox. */
  async announce(
    saved: ChannelState & { readonly entries: readonly OutboxEntry[] },
    caller?: Caller,
  ): Promise<boolean> {
    const entries = saved.entries.filter(({ id }) => !this.#underWay.has(id));
    for (const { id, event } of entries) this.#underWay.set(id, event);
    const delivery = new Delivery(this.services, this.contestMessage, saved, entries, caller);
    let sending: Promise<void> | undefined;
    const send = (): Promise<void> => {
      sending ??= caller ? delivery.sendEvents() : this.#anonymise(entries).then(() => delivery.sendEvents());
      return sending;
    };
    if (entries.length > 0) {
      const inOrder = this.#channels.run(saved.place.channelId, send);
      await (caller ? waitAtMost(inOrder, REPLY_WAIT_MS).then(send) : inOrder);
    }
    await Promise.all([
      this.#settle(saved, delivery.receipts).catch((err: unknown) =>
        this.services.log.warn({ err }, 'An announcement was not marked as made'),
      ),
      this.#reviewPrompts(saved, delivery.receipts).catch((err: unknown) =>
        this.services.log.debug({ err }, 'Dead controls were not removed'),
      ),
      delivery.conclude(),
    ]);
    for (const { id } of entries) this.#underWay.delete(id);
    return delivery.receipts.every(({ done }) => done);
  }

  eventsUnderWay(): Iterable<Event> {
    return [...this.#underWay.values(), ...this.tidier.events()];
  }

  /** For entries that no step has just saved. A channel whose match is damaged still gets its other events. */
  stateOf(place: Place): Promise<ChannelState> {
    const { store } = this.services.manager;
    return loadChannel({ get: (collection, id) => ifReadable(store.get(collection, id), undefined) }, place);
  }

  /** After a restart, an outbox can come due before an unfinished erasure has reached it. */
  async #anonymise(entries: readonly OutboxEntry[]): Promise<void> {
    try {
      for await (const userId of beingErased(this.services.manager.store))
        for (const { event } of entries) anonymise(event, userId);
    } catch (err) {
      this.services.log.warn({ err }, 'The unfinished erasures could not be read');
    }
  }

  async #settle(state: ChannelState, receipts: readonly Receipt[]): Promise<void> {
    const { manager } = this.services;
    const { place } = state;
    if (receipts.length === 0) return;
    const oldBoards = await manager.transactIn(place, (transaction) =>
      recordReceipts(transaction, place, receipts, manager.now()),
    );
    this.tidier.add(state, oldBoards);
  }

  async #reviewPrompts({ place, channel }: ChannelState, receipts: readonly Receipt[]): Promise<void> {
    const { manager, api } = this.services;
    const added = promptsAmong(receipts);
    if (added.length === 0 && !channel.prompts) return;
    const dead = await manager.transactIn(place, (transaction) =>
      reviewPrompts(transaction, place, added, manager.now()),
    );
    if (canPost(channel.access)) await Promise.all(dead.map((id) => api.removeControls(place.channelId, id)));
  }
}

import type { Services } from '../../discord/delivery/bot-api.js';
import { isPermanent } from '../../discord/delivery/errors.js';
import type { Responder } from '../../discord/delivery/responder.js';
import { progressMessage, type Status } from './messages.js';
import { BOOKINGS, type Booking } from './records.js';

const SHARE_EVERY_MS = 3000;

/** Keeps a match's progress message current, as far as Discord allows. It never throws. */
export class ProgressMessage {
  #editable = true;
  #editing: Promise<void> | undefined;
  #shownAt = Number.NEGATIVE_INFINITY;

  /** `reply` gives the interaction, for as long as its token lasts. */
  constructor(
    private readonly services: Services,
    private readonly guildId: string,
    private readonly booking: Booking,
    private readonly reply: () => Responder | undefined,
  ) {}

  /** Skipped while an edit is under way or recent, however slow Discord is. */
  showShare(share: number): void {
    if (!this.#editing && performance.now() - this.#shownAt >= SHARE_EVERY_MS) this.#editing = this.#edit(share);
  }

  async show(status: Exclude<Status, number>): Promise<void> {
    await this.#editing;
    await this.#edit(status);
  }

  /** An erasure deletes the booking some seconds before its job hears of it. */
  async #isBooked(): Promise<boolean> {
    const { id, requester } = this.booking;
    return (await this.services.manager.store.get(BOOKINGS, [this.guildId, requester.id]))?.id === id;
  }

  async #edit(status: Status): Promise<void> {
    const { channelId, messageId } = this.booking;
    if (!messageId || !this.#editable) return;
    try {
      const message = progressMessage(this.booking, (await this.#isBooked()) ? status : 'cancelled');
      await (this.reply()?.edit(messageId, message) ?? this.services.api.edit(channelId, messageId, message));
    } catch (err) {
      this.#editable = !isPermanent(err);
      this.services.log.debug({ err }, 'A match’s progress was not shown');
    }
    this.#shownAt = performance.now();
    this.#editing = undefined;
  }
}

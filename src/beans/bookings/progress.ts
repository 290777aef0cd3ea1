import type { Services } from '../../discord/delivery/bot-api.js';
import { isPermanent } from '../../discord/delivery/errors.js';
import type { Responder } from '../../discord/delivery/responder.js';
import { progressMessage, type Status } from './messages.js';
import type { Booking } from './records.js';

const SHARE_EVERY_MS = 3000;

/** Keeps a match's progress message current, as far as Discord allows. It never throws. */
export class ProgressMessage {
  #editable = true;
  #editing: Promise<void> | undefined;
  #shownAt = Number.NEGATIVE_INFINITY;

  /** `reply` gives the interaction, for as long as its token lasts. */
  constructor(
    private readonly services: Services,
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

  async #edit(status: Status): Promise<void> {
    const { channelId, messageId } = this.booking;
    if (!messageId || !this.#editable) return;
    const message = progressMessage(this.booking, status);
    try {
      await (this.reply()?.edit(messageId, message) ?? this.services.api.edit(channelId, messageId, message));
    } catch (err) {
      this.#editable = !isPermanent(err);
      this.services.log.debug({ err }, 'A match’s progress was not shown');
    }
    this.#shownAt = performance.now();
    this.#editing = undefined;
  }
}

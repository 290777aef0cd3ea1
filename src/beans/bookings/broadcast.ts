import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Services } from '../../discord/delivery/announcer.js';
import { hasCode, isPermanent } from '../../discord/delivery/errors.js';
import type { Request } from '../../discord/interactions/request.js';
import type { Message } from '../../discord/messages/message.js';
import { MINUTE } from '../../manager/time.js';
import type { Booking } from './records.js';

/** An interaction's token lasts 15. */
const INTERACTION_LIFE = 14 * MINUTE;

/** A match's messages: through its interaction while that lasts, then in the bot's own name. */
export class Broadcast {
  readonly #startedAt: number;
  #editable = true;
  #edits: Promise<void> = Promise.resolve();

  constructor(
    private readonly services: Services,
    private readonly booking: Booking,
    private readonly request?: Request,
  ) {
    this.#startedAt = services.manager.now();
  }

  /** Rewrites the progress message, in order. It never throws, and stops trying once Discord has refused. */
  progress(message: Message): Promise<void> {
    const { channelId, messageId } = this.booking;
    const edit = async (): Promise<void> => {
      if (!messageId || !this.#editable) return;
      await (this.#live()?.reply.edit(messageId, message) ?? this.services.postman.edit(channelId, messageId, message));
    };
    this.#edits = this.#edits.then(edit).catch((err: unknown) => {
      this.#editable = !isPermanent(err);
      this.services.log.debug({ err }, 'A match’s progress was not shown');
    });
    return this.#edits;
  }

  /** Throws only if it is worth trying again later. */
  async result(full: Message, withoutFiles: Message): Promise<void> {
    const { postman, log } = this.services;
    const { channelId, id } = this.booking;
    try {
      const replied = await this.#live()
        ?.reply.publicly(full)
        .then(
          () => true,
          (err: unknown) => log.warn({ err }, 'An interaction could not carry a result'),
        );
      if (replied) return;
      await postman.post(channelId, full, id).catch((error: unknown) => {
        if (!hasCode(error, Code.MissingPermissions, Code.RequestEntityTooLarge)) throw error;
        return postman.post(channelId, withoutFiles, id);
      });
    } catch (err) {
      if (!isPermanent(err)) throw err;
      log.warn({ err, channelId }, 'Discord refused a match’s result');
    }
  }

  #live(): Request | undefined {
    return this.services.manager.now() - this.#startedAt < INTERACTION_LIFE ? this.request : undefined;
  }
}

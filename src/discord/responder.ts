import {
  type ChatInputCommandInteraction,
  type MessageComponentInteraction,
  MessageFlags,
  RESTJSONErrorCodes,
} from 'discord.js';
import { parseCustomId } from './custom-id.js';
import { hasCode } from './errors.js';
import { type Message, payload } from './messages/message.js';

/** Half of Discord's 3 seconds: the rest is for the network, both ways. */
export const DEFER_AFTER_MS = 1500;

export type Answerable = ChatInputCommandInteraction<'cached' | 'raw'> | MessageComponentInteraction<'cached' | 'raw'>;

/**
 * The only code that answers an interaction. Calls run one at a time, so the timer's defer cannot race a reply,
 * and a command is only ever deferred ephemerally, so a hand cannot fill a public placeholder.
 */
export class Responder {
  readonly #interaction: Answerable;
  readonly #filler: Message;
  readonly #timer: NodeJS.Timeout;
  #state: 'new' | 'placeholder' | 'acknowledged' = 'new';
  #tail: Promise<unknown> = Promise.resolve();

  /** `filler` completes a private placeholder when there is only something public to say. */
  constructor(interaction: Answerable, filler: Message) {
    this.#interaction = interaction;
    this.#filler = filler;
    // If the defer fails, the answer that follows fails too and is handled there.
    this.#timer = setTimeout(() => this.defer().catch(() => undefined), DEFER_AFTER_MS);
  }

  /** Whether a private placeholder is waiting to be filled. */
  get deferred(): boolean {
    return this.#state === 'placeholder';
  }

  get acknowledged(): boolean {
    return this.#state !== 'new';
  }

  defer(): Promise<void> {
    return this.#inTurn(async (interaction) => {
      if (this.acknowledged) return;
      if (interaction.isMessageComponent()) return void (await this.#first(interaction.deferUpdate()));
      await this.#first(interaction.deferReply({ flags: MessageFlags.Ephemeral }));
      this.#state = 'placeholder';
    });
  }

  privately(message: Message): Promise<void> {
    return this.#inTurn(async (interaction) => {
      const ephemeral = { ...payload(message), flags: MessageFlags.Ephemeral } as const;
      if (!this.acknowledged) await this.#first(interaction.reply(ephemeral));
      else if (this.deferred) await this.#editOriginal(message);
      else await interaction.webhook.send(ephemeral);
    });
  }

  /** Always a new message, since an edit notifies nobody. Gives its id. */
  publicly(message: Message): Promise<string | undefined> {
    return this.#inTurn(async (interaction) => {
      if (!this.acknowledged) {
        const response = await this.#first(interaction.reply({ ...payload(message), withResponse: true }));
        return response?.resource?.message?.id;
      }
      if (this.deferred) await this.#editOriginal(this.#filler);
      return (await interaction.webhook.send(payload(message))).id;
    });
  }

  /** Leaves no interaction unanswered, whatever else went wrong. */
  async conclude(): Promise<void> {
    if (this.#state !== 'acknowledged') await this.privately(this.#filler);
  }

  /** Whether a component on a message of this visibility was used, so that `replace` is safe for such content. */
  isOn(visibility: 'private' | 'public'): boolean {
    const interaction = this.#interaction;
    return (
      interaction.isMessageComponent() &&
      interaction.message.flags.has(MessageFlags.Ephemeral) === (visibility === 'private')
    );
  }

  /** Whether the component that was used belongs to this challenge or match. */
  isFor(id: string): boolean {
    return this.#interaction.isMessageComponent() && parseCustomId(this.#interaction.customId).parts[0] === id;
  }

  /** Rewrites the message whose component was used, if it has this visibility; otherwise sends a new one. Gives its id, if public. */
  async replace(visibility: 'private' | 'public', message: Message): Promise<string | undefined> {
    if (!this.isOn(visibility))
      return visibility === 'public' ? this.publicly(message) : void (await this.privately(message));
    await this.#inTurn(async (interaction) => {
      if (this.acknowledged || !interaction.isMessageComponent()) await this.#editOriginal(message);
      else await this.#first(interaction.update({ ...payload(message), attachments: [] }));
    });
    return this.#interaction.isMessageComponent() ? this.#interaction.message.id : undefined;
  }

  async #first<Value>(response: Promise<Value>): Promise<Value | undefined> {
    const value = await response.catch((error: unknown) => {
      // The first try arrived and only its answer was lost, so discord.js's retry is one too many.
      if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return undefined;
      throw error;
    });
    this.#state = 'acknowledged';
    return value;
  }

  async #editOriginal(message: Message): Promise<void> {
    await this.#interaction.webhook.editMessage('@original', { ...payload(message), attachments: [] });
    this.#state = 'acknowledged';
  }

  #inTurn<Value>(call: (interaction: Answerable) => Promise<Value>): Promise<Value> {
    clearTimeout(this.#timer);
    const result = this.#tail.then(() => call(this.#interaction));
    this.#tail = result.catch(() => undefined);
    return result;
  }
}

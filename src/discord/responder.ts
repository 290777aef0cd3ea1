import { type ChatInputCommandInteraction, type MessageComponentInteraction, MessageFlags } from 'discord.js';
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

  defer(): Promise<void> {
    return this.#inTurn(async (interaction) => {
      if (this.#state !== 'new') return;
      if (interaction.isMessageComponent()) {
        await interaction.deferUpdate();
        this.#state = 'acknowledged';
      } else {
        this.#state = 'placeholder';
        await interaction.deferReply({ flags: MessageFlags.Ephemeral });
      }
    });
  }

  privately(message: Message): Promise<void> {
    return this.#inTurn(async (interaction) => {
      const ephemeral = { ...payload(message), flags: MessageFlags.Ephemeral } as const;
      if (this.#state === 'new') await interaction.reply(ephemeral);
      else if (this.#state === 'placeholder') await interaction.editReply(payload(message));
      else await interaction.followUp(ephemeral);
      this.#state = 'acknowledged';
    });
  }

  /** Always a new message, since an edit notifies nobody. Gives its id. */
  publicly(message: Message): Promise<string | undefined> {
    return this.#inTurn(async (interaction) => {
      if (this.#state === 'new') {
        const { resource } = await interaction.reply({ ...payload(message), withResponse: true });
        this.#state = 'acknowledged';
        return resource?.message?.id;
      }
      if (this.#state === 'placeholder') await interaction.editReply(payload(this.#filler));
      this.#state = 'acknowledged';
      return (await interaction.followUp(payload(message))).id;
    });
  }

  /** Whether a component on a message of this visibility was used, so that `replace` is safe for such content. */
  isOn(visibility: 'private' | 'public'): boolean {
    const interaction = this.#interaction;
    return (
      interaction.isMessageComponent() &&
      interaction.message.flags.has(MessageFlags.Ephemeral) === (visibility === 'private')
    );
  }

  /** Rewrites the message whose component was used, if it has this visibility; otherwise sends a new one. */
  async replace(visibility: 'private' | 'public', message: Message): Promise<void> {
    if (!this.isOn(visibility))
      return void (await (visibility === 'private' ? this.privately(message) : this.publicly(message)));
    await this.#inTurn(async (interaction) => {
      const edit = { ...payload(message), attachments: [] };
      if (this.#state === 'new' && interaction.isMessageComponent()) await interaction.update(edit);
      else await interaction.editReply(edit);
      this.#state = 'acknowledged';
    });
  }

  #inTurn<Value>(call: (interaction: Answerable) => Promise<Value>): Promise<Value> {
    clearTimeout(this.#timer);
    const result = this.#tail.then(() => call(this.#interaction));
    this.#tail = result.catch(() => undefined);
    return result;
  }
}

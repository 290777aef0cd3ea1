import {
  type APIMessage,
  type ChatInputCommandInteraction,
  InteractionResponseType,
  type MessageComponentInteraction,
  MessageFlags,
  RESTJSONErrorCodes,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import PQueue from 'p-queue';
import { parseCustomId } from '../messages/custom-id.js';
import type { Message } from '../messages/message.js';
import { hasCode } from './errors.js';
import type { InteractionFacts } from './plan.js';
import { requestFor } from './request-body.js';

/** Half of Discord's 3 seconds: the rest is for the network, both ways. */
export const DEFER_AFTER_MS = 1500;

const { ChannelMessageWithSource, UpdateMessage } = InteractionResponseType;

const ANSWERED_BEFORE = 'The interaction had already been answered';

export type Answerable = ChatInputCommandInteraction<'cached' | 'raw'> | MessageComponentInteraction<'cached' | 'raw'>;

/**
 * Answers a command or a component. Calls run one at a time, so the timer's defer cannot race a reply,
 * and a command is only ever deferred ephemerally, so a hand cannot fill a public placeholder.
 */
export class Responder {
  readonly #timer = setTimeout(() => this.deferUnawaited(), DEFER_AFTER_MS);
  readonly #calls = new PQueue({ concurrency: 1 });
  #state: InteractionFacts['state'] = 'unanswered';
  /** Discord already had a first answer, so `@original` may be a message that another process made. */
  #answeredBefore = false;

  /** `filler` completes a private placeholder when there is only something public to say. */
  constructor(
    private readonly interaction: Answerable,
    private readonly filler: Message,
  ) {}

  get facts(): Pick<InteractionFacts, 'state' | 'source' | 'sourceId'> {
    const { interaction } = this;
    if (!interaction.isMessageComponent()) return { state: this.#state, source: 'command' };
    const source = interaction.message.flags.has(MessageFlags.Ephemeral) ? 'private' : 'public';
    return { state: this.#state, source, sourceId: parseCustomId(interaction.customId).parts[0] };
  }

  defer(): Promise<void> {
    return this.#inTurn(async () => {
      const { interaction } = this;
      if (this.#state !== 'unanswered') return;
      if (interaction.isMessageComponent()) return void (await this.#first(interaction.deferUpdate()));
      const own = await this.#first(interaction.deferReply({ flags: MessageFlags.Ephemeral }));
      if (own || (await this.#original()).flags & MessageFlags.Loading) this.#state = 'deferred';
    });
  }

  /** If it fails, the answer that follows fails too and is handled there. */
  deferUnawaited(): void {
    this.defer().catch(() => undefined);
  }

  /** Another process will answer. */
  cancel(): void {
    clearTimeout(this.#timer);
  }

  /** Resolves when the calls made so far are over. */
  idle(): Promise<void> {
    return this.#calls.onIdle();
  }

  privately(message: Message): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#state === 'unanswered') await this.#respond(ChannelMessageWithSource, message, MessageFlags.Ephemeral);
      else if (this.#state === 'deferred') await this.#editOriginal(message);
      else await this.#followUp(message, MessageFlags.Ephemeral);
    });
  }

  /** As `privately`, for a message that will be rewritten. Gives the id that `edit` takes. */
  privatelyForNow(message: Message): Promise<string> {
    return this.#inTurn(async () => {
      if (this.#state === 'deferred') await this.#editOriginal(message);
      else if (this.#state === 'answered') return this.#followUp(message, MessageFlags.Ephemeral);
      else if (!(await this.#respond(ChannelMessageWithSource, message, MessageFlags.Ephemeral)))
        return this.#followUp(message, MessageFlags.Ephemeral);
      return '@original';
    });
  }

  /** Always a new message, since an edit notifies nobody. Gives its id. */
  publicly(message: Message): Promise<string | undefined> {
    return this.#inTurn(async () => {
      if (this.#state === 'unanswered')
        return (await this.#respond(ChannelMessageWithSource, message)) ?? this.#publicOriginal();
      if (this.#state === 'deferred') await this.#editOriginal(this.filler);
      return this.#followUp(message);
    });
  }

  /** Rewrites a message that this interaction has sent. */
  async edit(messageId: string, message: Message): Promise<void> {
    const { client, applicationId, token } = this.interaction;
    const route = Routes.webhookMessage(applicationId, token, messageId);
    await client.rest.patch(route, { ...requestFor(client.rest, message), auth: false });
  }

  /** Leaves no interaction unanswered, whatever else went wrong. */
  async conclude(): Promise<void> {
    if (this.#state !== 'answered') await this.privately(this.filler);
  }

  /** Rewrites the message whose component was used, if it has this visibility; otherwise sends a new one. Gives its id, if public. */
  async replace(visibility: 'private' | 'public', message: Message): Promise<string | undefined> {
    if (this.facts.source !== visibility)
      return visibility === 'public' ? this.publicly(message) : void (await this.privately(message));
    await this.#inTurn(async () => {
      if (this.#answeredBefore && !(await this.#originalIsSource())) {
        if (visibility === 'public') throw new Error(ANSWERED_BEFORE);
        await this.#followUp(message, MessageFlags.Ephemeral);
      } else if (this.#state !== 'unanswered') await this.#editOriginal(message);
      else if (!(await this.#respond(UpdateMessage, message)) && visibility === 'public')
        throw new Error(ANSWERED_BEFORE);
    });
    return this.interaction.isMessageComponent() ? this.interaction.message.id : undefined;
  }

  async #first<Value>(response: Promise<Value>): Promise<Value | undefined> {
    const value = await response.catch((error: unknown) => {
      // The first try arrived and only its answer was lost, so discord.js's retry is one too many.
      if (hasCode(error, RESTJSONErrorCodes.InteractionHasAlreadyBeenAcknowledged)) return undefined;
      throw error;
    });
    this.#state = 'answered';
    this.#answeredBefore = value === undefined;
    return value;
  }

  /** Gives the id of the message, or nothing if the interaction had been answered. */
  async #respond(type: InteractionResponseType, message: Message, flags?: MessageFlags): Promise<string | undefined> {
    const { client, id, token } = this.interaction;
    const request = requestFor(client.rest, message, (fields) => ({ type, data: { ...fields, flags } }));
    const query = new URLSearchParams({ with_response: 'true' });
    const sent = client.rest.post(Routes.interactionCallback(id, token), { ...request, query, auth: false });
    const response = await this.#first(sent as Promise<RESTPostAPIInteractionCallbackWithResponseResult>);
    return response?.resource?.message?.id;
  }

  async #followUp(message: Message, flags?: MessageFlags): Promise<string> {
    const { client, applicationId, token } = this.interaction;
    const request = requestFor(client.rest, message, (fields) => ({ ...fields, flags }));
    const query = new URLSearchParams({ wait: 'true' });
    const sent = await client.rest.post(Routes.webhook(applicationId, token), { ...request, query, auth: false });
    return (sent as APIMessage).id;
  }

  /** On a second delivery after a crash, the first answer may be another process's, and say something else. */
  async #original(): Promise<{ id: string; flags: number }> {
    const { client, applicationId, token } = this.interaction;
    const route = Routes.webhookMessage(applicationId, token);
    const { id, flags = 0 } = (await client.rest.get(route, { auth: false })) as APIMessage;
    return { id, flags };
  }

  async #originalIsSource(): Promise<boolean> {
    return this.interaction.isMessageComponent() && this.interaction.message.id === (await this.#original()).id;
  }

  async #publicOriginal(): Promise<string> {
    const { id, flags } = await this.#original();
    const isSource = this.interaction.isMessageComponent() && this.interaction.message.id === id;
    if (flags & MessageFlags.Ephemeral || isSource) throw new Error(ANSWERED_BEFORE);
    return id;
  }

  async #editOriginal(message: Message): Promise<void> {
    await this.edit('@original', message);
    this.#state = 'answered';
  }

  #inTurn<Value>(call: () => Promise<Value>): Promise<Value> {
    clearTimeout(this.#timer);
    return this.#calls.add(call);
  }
}

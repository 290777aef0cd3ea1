import { z } from 'zod';
import type { Call, Handler, Routes, Services } from '../api/route.js';
import { suits } from '../commands/rules.js';
import { ApiError, badBody, parseBody, Violation } from '../errors.js';
import { ACKNOWLEDGE_MS } from '../interactions/exchange.js';
import { type Interaction, InteractionType } from '../interactions/interactions.js';
import { type Draft, parseDraft } from '../messages/rules.js';
import { choicesSchema } from '../messages/schema.js';
import { Flag, type Message } from '../model.js';
import { messageJson } from '../payloads.js';

const TOKEN_LIFE_MS = 15 * 60_000;
const Response = { reply: 4, deferReply: 5, deferUpdate: 6, update: 7, autocomplete: 8 } as const;
const ALLOWED_RESPONSES: Record<number, number[]> = {
  [InteractionType.command]: [Response.reply, Response.deferReply],
  [InteractionType.component]: [Response.reply, Response.deferReply, Response.deferUpdate, Response.update],
  [InteractionType.autocomplete]: [Response.autocomplete],
};
const callbackSchema = z.strictObject({ type: z.int(), data: z.unknown().optional() });

export function interactionRoutes({ world, messages, interactions }: Services): Routes {
  function post(interaction: Interaction, draft: Draft, loading = false): Message {
    return messages.create(interaction.channel, draft, {
      pingsByDefault: ['users'],
      visibleTo: (draft.flags ?? 0) & Flag.ephemeral ? interaction.member.id : undefined,
      interaction: interaction.exchange.state === 'waiting' ? interaction.invocation : undefined,
      loading,
    });
  }

  /** Returns the message that the response made or changed. */
  function respond(interaction: Interaction, type: number, data: unknown, { uploads }: Call): Message | undefined {
    const { exchange, source, focusedType = 0 } = interaction;
    if (!ALLOWED_RESPONSES[interaction.type]?.includes(type))
      throw badBody(`a response of type ${type} cannot answer an interaction of type ${interaction.type}`);
    if (type === Response.reply) return post(interaction, parseDraft(data, uploads));
    if (type === Response.update && source) return messages.edit(source, parseDraft(data, uploads));
    if (type === Response.deferReply) {
      const flags = parseDraft(data, uploads).flags ?? 0;
      if (flags & ~Flag.ephemeral) throw badBody('a deferred reply takes no flag but ephemeral');
      return post(interaction, { flags, uploads: new Map() }, true);
    }
    if (type === Response.autocomplete) {
      const { choices } = parseBody(choicesSchema, data);
      if (choices.some(({ value }) => !suits(focusedType, value))) throw badBody('a choice has the wrong type');
      exchange.choices = choices;
    } else interaction.original = source;
    return undefined;
  }

  const callback: Handler = (call) => {
    const [id, token = ''] = call.params;
    const interaction = interactions.find(token);
    if (!interaction || interaction.exchange.id !== id) throw new ApiError(404, 10062, 'Unknown interaction');
    const { exchange } = interaction;
    const Refusal = interaction.attemptsLeft-- > 0 ? ApiError : Violation;
    if (exchange.state === 'acknowledged') throw new Refusal(400, 40060, 'Interaction has already been acknowledged.');
    if (world.now() - interaction.createdAt > ACKNOWLEDGE_MS || exchange.ageMs > ACKNOWLEDGE_MS) exchange.settle(false);
    if (exchange.state === 'missed') throw new ApiError(404, 10062, 'Unknown interaction');
    const { type, data } = parseBody(callbackSchema, call.json);
    const message = respond(interaction, type, data, call);
    if (message) interaction.original = exchange.record(message);
    exchange.settle(true);
    if (call.query.get('with_response') !== 'true') return undefined;
    return {
      interaction: {
        id,
        type: interaction.type,
        response_message_id: message?.id,
        response_message_loading: message?.loading,
        response_message_ephemeral: message && message.visibleTo !== undefined,
      },
      resource: { type, message: message && messageJson(world, message) },
    };
  };

  function answered({ params: [applicationId, token = ''] }: Call): Interaction {
    const interaction = interactions.find(token);
    if (!interaction || applicationId !== world.bot.id || interaction.exchange.state === 'missed')
      throw new ApiError(404, 10015, 'Unknown Webhook');
    if (interaction.exchange.state === 'waiting' || interaction.type === InteractionType.autocomplete)
      throw new Violation(404, 10015, 'Unknown Webhook');
    if (world.now() - interaction.createdAt > TOKEN_LIFE_MS) throw new Violation(401, 50027, 'Invalid Webhook Token');
    return interaction;
  }

  function target(call: Call): Message {
    const { original, exchange } = answered(call);
    const id = call.params[2];
    const message =
      id === undefined || id === original?.id ? original : exchange.messages.find((each) => each.id === id);
    if (!message || message.deleted) throw new ApiError(404, 10008, 'Unknown Message');
    return message;
  }

  const followUp: Handler = (call) => {
    const interaction = answered(call);
    const { original, exchange } = interaction;
    const draft = parseDraft(call.json, call.uploads);
    const message = original?.loading && !original.deleted ? messages.edit(original, draft) : post(interaction, draft);
    return messageJson(world, exchange.record(message));
  };
  const read: Handler = (call) => messageJson(world, target(call));
  const edit: Handler = (call) => {
    const message = messages.edit(target(call), parseDraft(call.json, call.uploads));
    return messageJson(world, answered(call).exchange.record(message));
  };
  const remove: Handler = (call) => void messages.delete(target(call));

  const webhook = '/webhooks/{webhook_id}/{webhook_token}';
  return {
    'POST /interactions/{interaction_id}/{interaction_token}/callback': callback,
    [`POST ${webhook}`]: followUp,
    [`GET ${webhook}/messages/@original`]: read,
    [`PATCH ${webhook}/messages/@original`]: edit,
    [`DELETE ${webhook}/messages/@original`]: remove,
    [`GET ${webhook}/messages/{message_id}`]: read,
    [`PATCH ${webhook}/messages/{message_id}`]: edit,
    [`DELETE ${webhook}/messages/{message_id}`]: remove,
  };
}

import { z } from 'zod';
import { ApiError, badBody, parseBody } from './errors.js';
import { type Draft, parseDraft } from './message-rules.js';
import { type Channel, ChannelType, Flag, type Message } from './model.js';
import { channelJson, messageJson } from './payloads.js';
import { allows, Permission } from './permissions.js';
import type { Call, Handler, Routes, Services } from './route.js';

const NONCE_LIFE_MS = 3 * 60_000;
const threadFields = {
  name: z.string().min(1).max(100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
  rate_limit_per_user: z.int().nullish(),
  invitable: z.boolean().nullish(),
};
const newThreadSchema = z.strictObject({ ...threadFields, type: z.literal([11, 12]).nullish() });
const threadEditSchema = z.strictObject({ ...threadFields, archived: z.boolean(), locked: z.boolean() }).partial();

export function channelRoutes({ world, gateway, messages }: Services): Routes {
  /** Oldest first. */
  const nonces = new Map<string, Message>();

  function visible({ params: [id = ''] }: Call): Channel {
    const channel = world.channels.get(id);
    if (!channel) throw new ApiError(404, 10003, 'Unknown Channel');
    if (!allows(world.botPermissions(channel), Permission.viewChannel))
      throw new ApiError(403, 50001, 'Missing Access');
    return channel;
  }

  function demand(channel: Channel, needed: bigint, code = 50013, reason = 'Missing Permissions'): void {
    if (!allows(world.botPermissions(channel), needed)) throw new ApiError(403, code, reason);
  }

  function demandUnlocked(channel: Channel): void {
    if (channel.locked) demand(channel, Permission.manageThreads, 160005, 'Thread is locked');
  }

  function demandToShow(channel: Channel, draft: Draft): void {
    demandUnlocked(channel);
    if (draft.uploads.size) demand(channel, Permission.attachFiles);
  }

  function demandOpenDoor(userId: string): void {
    const memberships = [...world.guilds.values()].flatMap(({ members }) => members.get(userId) ?? []);
    if (!memberships.length) throw new ApiError(403, 50278, 'Cannot send messages to this user: no mutual guilds');
    if (!memberships.some((member) => member.dmsOpen && !member.bot))
      throw new ApiError(403, 50007, 'Cannot send messages to this user');
  }

  function findPublic(channel: Channel, id = ''): Message {
    const message = messages.find(channel.id, id);
    if (!message || message.visibleTo) throw new ApiError(404, 10008, 'Unknown Message');
    return message;
  }

  const send: Handler = (call) => {
    const channel = visible(call);
    const draft = parseDraft(call.json, call.uploads);
    if ((draft.flags ?? 0) & Flag.ephemeral) throw badBody('a channel message cannot be ephemeral');
    if (channel.recipient) demandOpenDoor(channel.recipient.id);
    demand(channel, channel.parentId ? Permission.sendInThreads : Permission.sendMessages);
    demandToShow(channel, draft);
    for (const [old, { createdAt }] of nonces) {
      if (world.now() - createdAt <= NONCE_LIFE_MS && nonces.size <= world.keep) break;
      nonces.delete(old);
    }
    const nonce = String(draft.nonce ?? '');
    const message =
      (draft.enforce_nonce ? nonces.get(nonce) : undefined) ??
      messages.create(channel, draft, { pingsByDefault: ['users', 'roles', 'everyone'] });
    if (nonce) nonces.set(nonce, message);
    return { ...messageJson(world, message), nonce: draft.nonce };
  };

  const startThread: Handler = (call) => {
    const parent = visible(call);
    const body = parseBody(newThreadSchema, call.json);
    if (parent.type !== ChannelType.text) throw new ApiError(400, 50024, 'Cannot execute action on this channel type');
    const starter = call.params[1] === undefined ? undefined : findPublic(parent, call.params[1]);
    const type = starter ? ChannelType.publicThread : (body.type ?? ChannelType.privateThread);
    demand(
      parent,
      type === ChannelType.publicThread ? Permission.createPublicThreads : Permission.createPrivateThreads,
    );
    const id = starter?.id ?? world.nextId();
    if (world.channels.has(id)) throw new ApiError(400, 160004, 'A thread has already been created for this message');
    const place = { guildId: parent.guildId, parentId: parent.id };
    const thread = world.addChannel({ ...place, id, type, name: body.name, archived: false, locked: false });
    const json = channelJson(world, thread);
    gateway.dispatch(parent.guildId, 'THREAD_CREATE', { ...json, newly_created: true });
    return json;
  };

  return {
    'POST /channels/{channel_id}/messages': send,
    'GET /channels/{channel_id}/messages/{message_id}': (call) => {
      const channel = visible(call);
      demand(channel, Permission.readHistory, 50001, 'Missing Access');
      return messageJson(world, findPublic(channel, call.params[1]));
    },
    'PATCH /channels/{channel_id}/messages/{message_id}': (call) => {
      const channel = visible(call);
      const message = findPublic(channel, call.params[1]);
      const draft = parseDraft(call.json, call.uploads);
      demandToShow(channel, draft);
      return messageJson(world, messages.edit(message, draft));
    },
    'DELETE /channels/{channel_id}/messages/{message_id}': (call) =>
      void messages.delete(findPublic(visible(call), call.params[1])),
    'POST /channels/{channel_id}/threads': startThread,
    'POST /channels/{channel_id}/messages/{message_id}/threads': startThread,
    'GET /channels/{channel_id}': (call) => channelJson(world, visible(call)),
    'PATCH /channels/{channel_id}': (call) => {
      const thread = visible(call);
      if (!thread.parentId) throw new ApiError(403, 50013, 'Missing Permissions');
      const changes = parseBody(threadEditSchema, call.json);
      demandUnlocked(thread);
      if (changes.locked) demand(thread, Permission.manageThreads);
      if (thread.archived && changes.archived !== false) throw new ApiError(400, 50083, 'Thread is archived');
      messages.updateThread(thread, changes);
      return channelJson(world, thread);
    },
    'POST /users/@me/channels': ({ json }) => {
      const { recipient_id: id } = parseBody(z.strictObject({ recipient_id: z.string() }), json);
      const recipient = world.users.get(id);
      if (!recipient) throw new ApiError(400, 50033, 'Invalid Recipient(s)');
      const channel =
        world.directChannels.get(id) ??
        world.addChannel({ id: world.nextId(), type: ChannelType.direct, name: recipient.username, recipient });
      world.directChannels.set(id, channel);
      return channelJson(world, channel);
    },
  };
}

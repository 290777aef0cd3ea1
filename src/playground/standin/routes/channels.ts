import { z } from 'zod';
import type { Handler, Routes, Services } from '../api/route.js';
import { ApiError, badBody, parseBody } from '../errors.js';
import { type Draft, parseDraft } from '../messages/rules.js';
import { type Channel, ChannelType, Flag, holdsOnlyPosts, type Message } from '../model.js';
import { channelJson, messageJson } from '../payloads.js';
import { Permission } from '../permissions.js';
import { ChannelAccess } from './channel-access.js';

const NONCE_LIFE_MS = 3 * 60_000;

export function channelRoutes({ world, messages }: Services): Routes {
  const access = new ChannelAccess(world);
  /** Oldest first. */
  const nonces = new Map<string, Message>();

  function demandToShow(channel: Channel, draft: Draft): void {
    access.demandUnlocked(channel);
    if (draft.uploads.size) access.demand(channel, Permission.attachFiles);
  }

  function demandOpenDoor(userId: string): void {
    const memberships = world.joinedGuilds.flatMap(({ members }) => members.get(userId) ?? []);
    if (!memberships.length) throw new ApiError(403, 50278, 'Cannot send messages to this user: no mutual guilds');
    if (!memberships.some((member) => member.dmsOpen && !member.bot))
      throw new ApiError(403, 50007, 'Cannot send messages to this user');
  }

  const send: Handler = (call) => {
    const channel = access.visible(call);
    const draft = parseDraft(call.json, call.uploads);
    if ((draft.flags ?? 0) & Flag.ephemeral) throw badBody('a channel message cannot be ephemeral');
    if (holdsOnlyPosts(channel)) throw new ApiError(400, 50008, 'Cannot send messages in a non-text channel');
    if (channel.recipient) demandOpenDoor(channel.recipient.id);
    access.demand(channel, channel.parentId ? Permission.sendInThreads : Permission.sendMessages);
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

  return {
    'POST /channels/{channel_id}/messages': send,
    'GET /channels/{channel_id}/messages/{message_id}': (call) => {
      const channel = access.visible(call);
      access.demand(channel, Permission.readHistory, 50001, 'Missing Access');
      return messageJson(world, access.publicMessage(channel, call.params[1]));
    },
    'PATCH /channels/{channel_id}/messages/{message_id}': (call) => {
      const channel = access.visible(call);
      const message = access.publicMessage(channel, call.params[1]);
      const draft = parseDraft(call.json, call.uploads);
      demandToShow(channel, draft);
      return messageJson(world, messages.edit(message, draft));
    },
    'DELETE /channels/{channel_id}/messages/{message_id}': (call) =>
      void messages.delete(access.publicMessage(access.visible(call), call.params[1])),
    'GET /channels/{channel_id}': (call) => channelJson(world, access.visible(call)),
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

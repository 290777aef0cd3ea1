import { z } from 'zod';
import type { Call, Handler, Routes, Services } from '../api/route.js';
import { ApiError, badBody, parseBody } from '../errors.js';
import { checkMessage, parseDraft } from '../messages/rules.js';
import { type Channel, ChannelType, holdsOnlyPosts, threadTypesOf } from '../model.js';
import { channelJson, messageJson } from '../payloads.js';
import { Permission } from '../permissions.js';
import { ChannelAccess } from './channel-access.js';

const threadFields = {
  name: z.string().min(1).max(100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).nullish(),
  rate_limit_per_user: z.int().nullish(),
  invitable: z.boolean().nullish(),
};
const newThreadSchema = z.strictObject({ ...threadFields, type: z.int().nullish() });
const newPostSchema = newThreadSchema.extend({ message: z.looseObject({}) });
const threadEditSchema = z.strictObject({ ...threadFields, archived: z.boolean(), locked: z.boolean() }).partial();

const wrongChannelType = (): ApiError => new ApiError(400, 50024, 'Cannot execute action on this channel type');

export function threadRoutes({ world, gateway, messages }: Services): Routes {
  const access = new ChannelAccess(world);

  function open(parent: Channel, type: number, name: string, id = world.nextId()): Channel {
    const thread = world.addThread(parent, { id, type, name, memberIds: [world.bot.id] });
    gateway.announce('THREAD_CREATE', thread, { newly_created: true });
    return thread;
  }

  function startPost(forum: Channel, { json, uploads }: Call): object {
    const { name, message } = parseBody(newPostSchema, json);
    const draft = parseDraft(message, uploads);
    checkMessage({ content: draft.content ?? '', components: draft.components ?? [] }, uploads.size);
    access.demand(forum, Permission.sendMessages | (uploads.size ? Permission.attachFiles : 0n));
    const post = open(forum, ChannelType.publicThread, name);
    const first = messages.create(post, draft, { pingsByDefault: ['users', 'roles', 'everyone'] });
    return { ...channelJson(world, post), message: messageJson(world, first) };
  }

  const startThread: Handler = (call) => {
    const parent = access.visible(call);
    const [, starterId] = call.params;
    const types = threadTypesOf(parent);
    if (!types.length) throw wrongChannelType();
    const starter = starterId === undefined ? undefined : access.publicMessage(parent, starterId);
    if (holdsOnlyPosts(parent)) return startPost(parent, call);
    const body = parseBody(newThreadSchema, call.json);
    const type = (starter ? types[0] : body.type) ?? ChannelType.privateThread;
    if (!types.includes(type)) throw badBody(`a thread of this channel has type ${types.join(' or ')}`);
    access.demand(
      parent,
      type === ChannelType.privateThread ? Permission.createPrivateThreads : Permission.createPublicThreads,
    );
    if (starter && world.channels.has(starter.id))
      throw new ApiError(400, 160004, 'A thread has already been created for this message');
    return channelJson(world, open(parent, type, body.name, starter?.id));
  };

  const editThread: Handler = (call) => {
    const thread = access.visible(call);
    if (!thread.parentId) throw new ApiError(403, 50013, 'Missing Permissions');
    const changes = parseBody(threadEditSchema, call.json);
    access.demandUnlocked(thread);
    const onlyReopens = Object.values(changes).every((value) => value === false);
    if (changes.locked || (thread.ownerId && !onlyReopens)) access.demand(thread, Permission.manageThreads);
    if (thread.archived && changes.archived !== false) throw new ApiError(400, 50083, 'Thread is archived');
    messages.updateThread(thread, changes);
    return channelJson(world, thread);
  };

  const addMember: Handler = (call) => {
    const thread = access.visible(call);
    const [, userId = ''] = call.params;
    if (!thread.parentId) throw wrongChannelType();
    access.demand(thread, Permission.sendInThreads, 50001, 'Missing Access');
    if (thread.archived) throw new ApiError(400, 50083, 'Thread is archived');
    if (!world.guild(thread.guildId)?.members.has(userId)) throw new ApiError(404, 10007, 'Unknown Member');
    world.joinThread(thread, [userId]);
    return undefined;
  };

  return {
    'POST /channels/{channel_id}/threads': startThread,
    'POST /channels/{channel_id}/messages/{message_id}/threads': startThread,
    'PATCH /channels/{channel_id}': editThread,
    'PUT /channels/{channel_id}/thread-members/{user_id}': addMember,
  };
}

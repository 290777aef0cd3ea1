import { ApiError, badBody } from '../errors.js';
import type { Gateway } from '../gateway.js';
import { type Attachment, type Channel, Flag, type Invocation, type Message } from '../model.js';
import { allows, Permission } from '../permissions.js';
import type { World } from '../world.js';
import { checkMessage, type Draft } from './rules.js';

interface Origin {
  pingsByDefault: readonly MentionKind[];
  visibleTo?: string;
  interaction?: Invocation;
  loading?: boolean;
}

/** The life of a message, whichever endpoint it came by. */
export class Messages {
  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
    private readonly readContent = (content: string): string => content,
  ) {}

  find(channelId: string, id: string): Message | undefined {
    return this.world.messages.get(channelId)?.get(id);
  }

  create(channel: Channel, draft: Draft, { pingsByDefault, visibleTo, interaction, loading = false }: Origin): Message {
    const { world } = this;
    const history = world.messages.get(channel.id);
    if (!history) throw new ApiError(404, 10003, 'Unknown Channel');
    const shown = {
      content: draft.content ?? '',
      components: draft.components ?? [],
      flags: (draft.flags ?? 0) | (loading ? Flag.loading : 0),
    };
    this.keptFiles(draft, []);
    if (!loading) checkMessage(shown, draft.uploads.size);
    const pinged = pingsOf(draft, pingsByDefault, allows(world.botPermissions(channel), Permission.mentionEveryone));
    const message: Message = {
      ...shown,
      content: this.readContent(shown.content),
      id: world.nextId(),
      channelId: channel.id,
      createdAt: world.now(),
      attachments: this.storeFiles(draft),
      pinged: visibleTo ? pinged.filter((id) => id === visibleTo) : pinged,
      visibleTo,
      interaction,
      loading,
      edits: 0,
      deleted: false,
    };
    history.set(message.id, message);
    for (const oldest of history.values()) {
      if (history.size <= world.keep) break;
      this.forget(oldest);
    }
    if (channel.parentId && !visibleTo) world.joinThread(channel, pinged);
    if (channel.archived && !visibleTo) this.updateThread(channel, { archived: false });
    return this.publish(message);
  }

  edit(message: Message, draft: Draft): Message {
    if (message.deleted) throw new ApiError(404, 10008, 'Unknown Message');
    if (!message.visibleTo && this.world.channels.get(message.channelId)?.archived)
      throw new ApiError(400, 50083, 'Thread is archived');
    const fixed = message.flags & Flag.ephemeral;
    const shown = {
      content: draft.content === undefined ? message.content : (draft.content ?? ''),
      components: draft.components === undefined ? message.components : (draft.components ?? []),
      flags: fixed | ((draft.flags ?? message.flags) & ~(Flag.ephemeral | Flag.loading)),
    };
    const kept = this.keptFiles(draft, message.attachments);
    checkMessage(shown, kept.length + draft.uploads.size);
    this.world.dropFiles(message.attachments.filter((file) => !kept.includes(file)));
    const before = { ...message };
    Object.assign(message, shown, { content: this.readContent(shown.content) });
    message.attachments = [...kept, ...this.storeFiles(draft)];
    message.loading = false;
    message.edits++;
    message.editedAt = this.world.now();
    if (!this.find(message.channelId, message.id)) this.world.dropFiles(message.attachments);
    return this.publish(message, !isCutDown(message, before));
  }

  delete(message: Message): void {
    message.deleted = true;
    this.forget(message);
    this.world.changed({ type: 'message', message });
  }

  updateThread(thread: Channel, changes: { name?: string; archived?: boolean; locked?: boolean }): void {
    thread.name = changes.name ?? thread.name;
    thread.archived = changes.archived ?? thread.archived;
    thread.locked = changes.locked ?? thread.locked;
    this.gateway.announce('THREAD_UPDATE', thread);
    this.world.changed({ type: 'channel', channel: thread });
  }

  private forget(message: Message): void {
    this.world.messages.get(message.channelId)?.delete(message.id);
    this.world.dropFiles(message.attachments);
  }

  private publish(message: Message, showsMore = true): Message {
    if (showsMore && !message.visibleTo) this.world.log(this.world.everPublic, { ...message });
    this.world.changed({ type: 'message', message });
    return message;
  }

  private keptFiles({ attachments: listed, uploads }: Draft, old: Attachment[]): Attachment[] {
    if (listed === undefined) return old;
    const unknown = listed?.find(({ id }) => !uploads.has(id) && !old.some((file) => file.id === id));
    if (unknown) throw badBody(`attachment ${unknown.id} is neither uploaded nor on the message`);
    return old.filter((file) => listed?.some(({ id }) => id === file.id));
  }

  private storeFiles({ attachments, uploads }: Draft): Attachment[] {
    return [...uploads].map(([index, upload]) => {
      const listed = attachments?.find(({ id }) => id === index);
      return this.world.addFile({ ...upload, name: listed?.filename ?? upload.name }, listed?.description ?? undefined);
    });
  }
}

type MentionKind = 'users' | 'roles' | 'everyone';

/** Who a new message notifies. `byDefault` applies when it has no `allowed_mentions`. */
function pingsOf(draft: Draft, byDefault: readonly MentionKind[], mayPingEveryone: boolean): string[] {
  const allowed = draft.allowed_mentions;
  const parsed = allowed ? (allowed.parse ?? []) : byDefault;
  const text = draft.content ?? '';
  const pinged = new Set<string>();
  for (const [, mark, id = ''] of text.matchAll(/<@([!&]?)(\d+)>/g)) {
    const kind = mark === '&' ? 'roles' : 'users';
    if (parsed.includes(kind) || allowed?.[kind]?.includes(id)) pinged.add(id);
  }
  if (mayPingEveryone && parsed.includes('everyone') && /@(everyone|here)/.test(text)) pinged.add('everyone');
  return [...pinged];
}

/** Whether an edit has left nothing but a part of the message's text, and so shows nothing new. */
function isCutDown({ content, attachments, components }: Message, before: Message): boolean {
  const hasLost = before.attachments.length + before.components.length > 0 || content !== before.content;
  return hasLost && attachments.length + components.length === 0 && before.content.includes(content);
}

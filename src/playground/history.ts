import { readFile, rename, writeFile } from 'node:fs/promises';
import PQueue from 'p-queue';
import { z } from 'zod';
import type { Log } from '../log.js';
import type { Community } from './community.js';
import type { Message } from './standin/index.js';
import { messageSchema } from './standin/messages/schema.js';

const MOST_MESSAGES = 300;
const MOST_FILE_BYTES = 24 * 1024 * 1024;
const SAVE_EVERY_MS = 300;

const id = z.string().regex(/^\d+$/);
const savedChannel = z.object({
  id,
  type: z.int(),
  name: z.string(),
  guildId: id.optional(),
  parentId: id.optional(),
  archived: z.boolean().optional(),
  locked: z.boolean().optional(),
  recipient: z.object({ id, username: z.string(), bot: z.boolean() }).optional(),
});
const savedFile = z.object({
  id,
  filename: z.string(),
  description: z.string().optional(),
  contentType: z.string(),
  url: z.string(),
  data: z.string().transform((data) => Buffer.from(data, 'base64')),
});
const savedMessage = z.object({
  id,
  channelId: id,
  createdAt: z.number(),
  content: z.string(),
  components: messageSchema.shape.components.unwrap().unwrap(),
  attachments: z.array(savedFile),
  flags: z.int(),
  visibleTo: id.optional(),
  pinged: z.array(z.string()),
  loading: z.boolean(),
  edits: z.int(),
  editedAt: z.number().optional(),
  deleted: z.boolean(),
  interaction: z
    .object({
      userId: id,
      commandName: z.string(),
      options: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
    })
    .optional(),
});
const savedHistory = z.object({
  language: z.string(),
  newcomer: z.boolean(),
  names: z.record(id, z.string()),
  channels: z.array(savedChannel),
  messages: z.array(savedMessage),
});

/** What Discord itself would remember, kept in a file. Games are in the bot's store, so losing it loses none. */
export class History {
  private readonly saves = new PQueue({ concurrency: 1, intervalCap: 1, interval: SAVE_EVERY_MS });

  constructor(
    private readonly path: string,
    private readonly community: Community,
    private readonly log: Log,
  ) {}

  async load(): Promise<void> {
    const { community } = this;
    try {
      const saved = savedHistory.parse(JSON.parse(await readFile(this.path, 'utf8')));
      community.language = saved.language;
      community.newcomer = saved.newcomer;
      for (const member of community.members) member.displayName = saved.names[member.id] ?? member.displayName;
      community.discord.restore(saved.channels, saved.messages);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
      this.log.warn(`${this.path} cannot be read, so the channels start empty: /board shows a game again`);
      await rename(this.path, `${this.path}.damaged`).catch(() => undefined);
    }
  }

  /** It never rejects. A save that is still waiting will include whatever has changed since. */
  save(): Promise<void> {
    if (this.saves.size === 0) void this.saves.add(() => this.write());
    return this.saves.onIdle();
  }

  private async write(): Promise<void> {
    try {
      await writeFile(`${this.path}.new`, JSON.stringify(this.snapshot()), { mode: 0o600 });
      await rename(`${this.path}.new`, this.path);
    } catch (error) {
      this.log.warn(`The playground's messages were not saved: ${(error as Error).message}`);
    }
  }

  private snapshot(): object {
    const { discord, members, language, newcomer } = this.community;
    const seen = discord.channels.flatMap((channel) => members.flatMap((member) => discord.messages(channel, member)));
    return {
      language,
      newcomer,
      names: Object.fromEntries(members.map((member) => [member.id, member.displayName])),
      channels: discord.channels.map((channel) => savedChannel.parse(channel)),
      messages: newest([...new Set(seen)].filter(({ loading }) => !loading)).map(storable),
    };
  }
}

function newest(messages: Message[]): Message[] {
  let bytes = 0;
  return messages
    .sort((a, b) => Number(BigInt(b.id) - BigInt(a.id)))
    .slice(0, MOST_MESSAGES)
    .filter(({ attachments }) => {
      for (const { data } of attachments) bytes += data.length;
      return bytes <= MOST_FILE_BYTES;
    })
    .reverse();
}

function storable({ attachments, interaction, ...message }: Message): object {
  const options = Object.entries(interaction?.options ?? {}).map(([name, value]) => [
    name,
    typeof value === 'object' ? value.filename : value,
  ]);
  return {
    ...message,
    attachments: attachments.map((file) => ({ ...file, data: file.data.toString('base64') })),
    interaction: interaction && { ...interaction, options: Object.fromEntries(options) },
  };
}

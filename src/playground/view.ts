import { LANGUAGES, say } from '../i18n/text.js';
import { callTo } from './calls.js';
import { LEAP_NAMES } from './clock.js';
import type { Community } from './community.js';
import { readMarkdown } from './markdown.js';
import { labelOf } from './page/label.js';
import type { Answer, ChannelView, FileView, MessageView, View } from './protocol.js';
import type { Attachment, Channel, Exchange, Member, Message } from './standin/index.js';
import { pageText, playgroundText } from './text.js';

const SIGNS = { text: '#', thread: '↳', direct: '@' };

export function viewOf(community: Community, member: Member): View {
  const { discord, members, language, newcomer } = community;
  const bot = { id: discord.bot.id, name: discord.bot.username };
  const latest = community.latestActions.get(member.id);
  return {
    me: { id: member.id, name: member.displayName },
    bot,
    people: [...members.map(({ id, displayName }) => ({ id, name: displayName })), bot],
    language,
    languages: LANGUAGES.map((each) => ({ language: each, name: say(each, 'language-name') })),
    text: pageText(language, { me: member.displayName, bot: bot.name }),
    aheadMs: community.clock.aheadMs,
    leaps: LEAP_NAMES.map((leap) => ({ leap, label: playgroundText(language, `leap-${leap}`) })),
    newcomer,
    answer: latest && answerTo(latest),
    channels: community.channelsOf(member).map((channel) => channelView(community, channel, member)),
  };
}

function channelView(community: Community, channel: Channel, member: Member): ChannelView {
  const { discord, language } = community;
  const name = channel.recipient ? discord.bot.username : channel.name;
  const kind = channel.recipient ? 'direct' : channel.parentId ? 'thread' : 'text';
  const sign = SIGNS[kind];
  return {
    id: channel.id,
    name,
    kind,
    sign,
    welcome: playgroundText(language, 'welcome', { channel: sign + name }),
    call: callTo(member, discord.messages(channel))?.id,
    messages: discord.messages(channel, member).map((message) => messageView(community, message, member)),
  };
}

function answerTo({ id, messages }: Exchange): Answer | undefined {
  // Ids rise with time.
  const added = messages.findLast((message) => BigInt(message.id) > BigInt(id));
  const message = added ?? messages.at(-1);
  return message && { action: id, message: message.id, isNew: added !== undefined };
}

export function isPicture({ contentType }: Attachment): boolean {
  return /^image\/(png|gif|jpeg|webp)$/.test(contentType);
}

function messageView(community: Community, message: Message, member: Member): MessageView {
  const { id, createdAt, loading, interaction } = message;
  const named = (id: string): string => community.member(id)?.displayName ?? community.discord.channel(id)?.name ?? id;
  const options = Object.entries(interaction?.options ?? {}).map(
    ([name, value]) => `${name}:${typeof value === 'object' ? value.filename : named(String(value))}`,
  );
  const first = message.components[0]?.components?.[0];
  return {
    id,
    createdAt,
    loading,
    content: readMarkdown(message.content),
    files: message.attachments.map(fileView),
    rows: message.components.map((row) => row.components ?? []),
    pressHint: first && playgroundText(community.language, 'press-hint', { label: labelOf(first) }),
    ephemeral: message.visibleTo !== undefined,
    pingsMe: message.pinged.includes(member.id),
    edited: message.edits > 0 && message.visibleTo === undefined,
    command: interaction && { userId: interaction.userId, name: interaction.commandName, options: options.join(' ') },
  };
}

function fileView(file: Attachment): FileView {
  return {
    name: file.filename,
    url: `/files/${file.id}/${encodeURIComponent(file.filename)}`,
    bytes: file.data.length,
    description: file.description,
    picture: isPicture(file),
  };
}

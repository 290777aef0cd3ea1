import { z } from 'zod';
import { LANGUAGES } from '../i18n/text.js';
import { LEAP_NAMES } from './clock.js';
import { entriesFor, missingOptions, parseLine, readField } from './command-line.js';
import type { Community } from './community.js';
import type { Outcome } from './protocol.js';
import { ClientRefusal } from './standin/errors.js';
import type { Exchange, Member, OptionValues } from './standin/index.js';
import { flatten } from './standin/messages/rules.js';
import { suggest, type Typist } from './suggestions.js';
import { playgroundText } from './text.js';
import { crowdedField, usage } from './usage.js';

const short = z.string().max(255);
const typed = { channel: short, line: z.string().max(8000) };
const onMessage = { channel: short, message: short };
const actionSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('suggest'), ...typed }),
  z.object({
    type: z.literal('command'),
    ...typed,
    files: z.record(short, z.object({ name: short, data: z.string() })),
  }),
  z.object({ type: z.literal('use'), ...onMessage, customId: short, value: short.optional() }),
  z.object({ type: z.literal('dismiss'), ...onMessage }),
  z.object({ type: z.literal('language'), language: z.enum(LANGUAGES) }),
  z.object({ type: z.literal('advance'), leap: z.enum(LEAP_NAMES) }),
  z.object({ type: z.literal('rename'), name: short }),
]);
export type Action = z.infer<typeof actionSchema>;

/** Does what a member asked for on the page. What Discord's own client would not allow comes back as a problem. */
export async function perform(community: Community, member: Member, request: unknown): Promise<Outcome> {
  const checked = actionSchema.safeParse(request);
  if (!checked.success) return { problem: playgroundText(community.language, 'bad-request') };
  try {
    return await carryOut(community, member, checked.data);
  } catch (error) {
    return { problem: error instanceof ClientRefusal ? error.in(community.language) : (error as Error).message };
  }
}

async function carryOut(community: Community, member: Member, action: Action): Promise<Outcome> {
  const { discord, language } = community;
  if (action.type === 'language') {
    community.language = action.language;
    return {};
  }
  if (action.type === 'advance') {
    await community.clock.advance(action.leap);
    return {};
  }
  if (action.type === 'rename') {
    const name = action.name.replace(/\s+/g, ' ').trim();
    if (name === '' || [...name].length > 32) return { problem: playgroundText(language, 'bad-name') };
    member.displayName = name;
    return {};
  }
  const channel = community.channelsOf(member).find(({ id }) => id === action.channel);
  if (!channel) return { problem: playgroundText(language, 'gone') };
  if (action.type === 'suggest') return { suggestions: await suggest({ community, member, channel }, action.line) };
  if (action.type === 'command') return runCommand({ community, member, channel }, action);

  const message = discord.messages(channel, member).find(({ id }) => id === action.message);
  if (action.type === 'dismiss') {
    if (message?.visibleTo) discord.deleteMessage(message);
    return {};
  }
  if (!message) return { problem: playgroundText(language, 'gone') };
  const { customId, value } = action;
  if (!flatten(message.components).some((control) => control.custom_id === customId && !control.disabled))
    return { problem: playgroundText(language, 'changed') };
  if (message.visibleTo) community.newcomer = false;
  if (value === undefined) return answered(community, member, discord.click(member, message, customId));
  return answered(community, member, discord.select(member, message, customId, value));
}

async function runCommand(
  { community, member, channel }: Typist,
  { line, files }: Extract<Action, { type: 'command' }>,
): Promise<Outcome> {
  const { language } = community;
  const parsed = parseLine(line, entriesFor(community, member));
  if (!parsed) return { problem: playgroundText(language, 'unknown-command') };
  if (parsed.stray) return { problem: playgroundText(language, 'stray-text', { text: parsed.stray }) };
  const howTo = playgroundText(language, 'usage', { line: usage(community, parsed) });
  const crowded = crowdedField(community, parsed);
  if (crowded && !crowded.named) return { problem: howTo };
  const [missing] = missingOptions(parsed);
  if (missing) return { problem: `${playgroundText(language, 'missing', { option: missing.name })} ${howTo}` };
  const values: OptionValues = {};
  for (const field of parsed.fields.filter((each) => each.text)) {
    const file = files[field.option.name];
    const read = readField(community, field, file && { name: file.name, data: Buffer.from(file.data, 'base64') });
    if (!read.ok) return { problem: field === crowded ? `${read.refusal} ${howTo}` : read.refusal };
    values[field.option.name] = read.value;
  }
  community.newcomer = false;
  return answered(community, member, community.discord.command(member, channel, parsed.entry.name, values));
}

async function answered({ language, latestActions }: Community, member: Member, exchange: Exchange): Promise<Outcome> {
  latestActions.set(member.id, exchange);
  return (await exchange.acknowledged) ? {} : { problem: playgroundText(language, 'no-answer') };
}

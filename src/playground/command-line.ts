import { isSameText, plain } from '../i18n/plain.js';
import { accept, type Result, refuse } from '../result.js';
import type { Community } from './community.js';
import { isBranch, OptionType, takesChannel } from './standin/commands/rules.js';
import type { Channel, Command, CommandOption, Member, OptionValues, Upload, User } from './standin/index.js';
import { allows } from './standin/permissions.js';
import { playgroundText } from './text.js';

/** A command or subcommand that can be run. */
export interface Entry {
  name: string;
  description: string;
  options: CommandOption[];
}

export interface Field {
  option: CommandOption;
  text: string;
  /** Where its text starts in the line. */
  start: number;
  /** False for text that follows the command's name directly. */
  named: boolean;
}

export interface CommandLine {
  entry: Entry;
  fields: Field[];
  /** Text that belongs to no option. */
  stray: string;
}

export interface NamedValue {
  label: string;
  /** As it is typed. */
  text: string;
  value: string | number | boolean | User | Channel;
}

export function describe(node: Command | CommandOption, locale: string): string {
  return node.description_localizations?.[locale] ?? node.description ?? '';
}

export function entriesFor({ discord }: Community, member: Member): Entry[] {
  const leaves = (node: Command | CommandOption, name: string): Entry[] =>
    node.options?.some(isBranch)
      ? node.options.flatMap((branch) => leaves(branch, `${name} ${branch.name}`))
      : [{ name, description: describe(node, member.locale), options: node.options ?? [] }];
  return discord.commands
    .filter((command) => allows(member.permissions, BigInt(command.default_member_permissions ?? 0)))
    .flatMap((command) => leaves(command, command.name));
}

/** Reads `/name option:text …`. Text before the first option's name goes to the first option that is left. */
export function parseLine(line: string, entries: readonly Entry[]): CommandLine | undefined {
  for (const entry of entries) {
    const head = new RegExp(`^\\s*/${entry.name.replaceAll(' ', '\\s+')}(\\s+|$)`, 'i').exec(line)?.[0];
    if (head === undefined) continue;
    const labels = [...line.matchAll(/(?<=\s)([\p{L}\p{N}_-]+)\s?:/gu)].flatMap((match) => {
      const option = entry.options.find(({ name }) => name === match[1]?.toLowerCase());
      return option ? [{ option, at: match.index, start: match.index + match[0].length }] : [];
    });
    const fields = labels.map(({ option, start }, index) => ({
      option,
      start,
      named: true,
      text: line.slice(start, labels[index + 1]?.at).trim(),
    }));
    const loose = line.slice(head.length, labels[0]?.at).trim();
    const [option] = unusedOptions({ entry, fields });
    if (!loose || !option) return { entry, fields, stray: loose };
    return { entry, fields: [{ option, text: loose, start: head.length, named: false }, ...fields], stray: '' };
  }
  return undefined;
}

/** Every value of an option that has a fixed list of them. */
export function listedValues(community: Community, option: CommandOption): NamedValue[] | undefined {
  const { language } = community;
  const { bot } = community.discord;
  if (option.type === OptionType.user) {
    return [...community.members, { ...bot, displayName: bot.username }].map((user) => ({
      label: `@${user.displayName}`,
      text: `@${user.username}`,
      value: user,
    }));
  }
  if (option.type === OptionType.channel) {
    return community.discord.channels
      .filter((channel) => channel.guildId === community.guild.id && takesChannel(option, channel))
      .map((channel) => ({ label: `#${channel.name}`, text: `#${channel.name}`, value: channel }));
  }
  if (option.type === OptionType.boolean) {
    return [true, false].map((value) => ({
      label: value ? playgroundText(language, 'yes') : playgroundText(language, 'no'),
      text: String(value),
      value,
    }));
  }
  return option.choices?.map(({ name, name_localizations: names, value }) => ({
    label: names?.[community.guild.locale] ?? name,
    text: String(value),
    value,
  }));
}

/** Without the sign that starts a member's or a channel's name. */
export function unsigned(text: string): string {
  return text.replace(/^[@#]/, '');
}

export function folded(text: string): string {
  return plain(unsigned(text));
}

/** The value of a field, or the sentence that refuses it. */
export function readField(
  community: Community,
  { option, text: typed }: Field,
  file?: Upload,
): Result<OptionValues[string], string> {
  const { language } = community;
  const takes = (allowed: string): Result<never, string> =>
    refuse(playgroundText(language, 'bad-value', { option: option.name, allowed }));
  const listed = listedValues(community, option);
  if (listed) {
    const found =
      listed.find((each) => isSameText(unsigned(each.text), unsigned(typed))) ??
      listed.find((each) => isSameText(unsigned(each.label), unsigned(typed)));
    return found ? accept(found.value) : takes(listed.map(({ label }) => label).join(', '));
  }
  if (option.type === OptionType.attachment)
    return file?.name.trim() === typed ? accept(file) : takes(playgroundText(language, 'a-file'));
  if (option.type === OptionType.string) {
    const most = option.max_length ?? 6000;
    return [...typed].length > most ? takes(playgroundText(language, 'at-most', { length: most })) : accept(typed);
  }
  const { min_value: least, max_value: most } = option;
  const value = Number(typed.replace(',', '.'));
  const isNumber = option.type === OptionType.integer ? Number.isSafeInteger(value) : Number.isFinite(value);
  if (isNumber && value >= (least ?? value) && value <= (most ?? value)) return accept(value);
  if ((least ?? most ?? undefined) === undefined) return takes(playgroundText(language, 'a-number'));
  return takes(playgroundText(language, 'a-number-in', { range: `(${least ?? ''}…${most ?? ''})` }));
}

export function unusedOptions({ entry, fields }: Pick<CommandLine, 'entry' | 'fields'>): CommandOption[] {
  return entry.options.filter((each) => !fields.some(({ option }) => option === each));
}

export function missingOptions({ entry, fields }: CommandLine): CommandOption[] {
  return entry.options.filter((each) => each.required && !fields.some(({ option, text }) => option === each && text));
}

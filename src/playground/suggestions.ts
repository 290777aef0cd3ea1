import { holdsText } from '../i18n/plain.js';
import {
  type CommandLine,
  describe,
  type Entry,
  entriesFor,
  type Field,
  folded,
  listedValues,
  missingOptions,
  parseLine,
  readField,
  unsigned,
  unusedOptions,
} from './command-line.js';
import type { Community } from './community.js';
import type { Suggestion, Suggestions } from './protocol.js';
import { OptionType } from './standin/commands/rules.js';
import type { Channel, CommandOption, Member, OptionValues } from './standin/index.js';
import { playgroundText } from './text.js';
import { withOptionNames } from './usage.js';

export interface Typist {
  community: Community;
  member: Member;
  channel: Channel;
}

/** What can come next at the end of a command line: a command, an option's name or its value. */
export async function suggest(typist: Typist, line: string): Promise<Suggestions> {
  const { community, member } = typist;
  const { language } = community;
  const entries = entriesFor(community, member);
  const parsed = parseLine(line, entries);
  if (!parsed)
    return { title: playgroundText(language, 'commands'), items: matchingCommands(entries, line), unfinished: true };

  const mended = withOptionNames(community, parsed);
  if (mended)
    return {
      title: playgroundText(language, 'name-options'),
      items: [{ label: mended, line: `${mended} ` }],
      unfinished: true,
    };

  const field = parsed.fields.at(-1);
  const word = line.split(/\s/).at(-1) ?? '';
  const unfinished = missingOptions(parsed).length > 0;
  const stem = line.slice(0, line.length - word.length);
  const earlier = parseLine(stem, entries)?.fields ?? [];
  const unused = unusedOptions({ entry: parsed.entry, fields: earlier });
  const named = field ? unused.filter(({ name }) => name.startsWith(word.toLowerCase())) : unused;
  if (field && (earlier.at(-1)?.text === '' || (word !== '' && named.length === 0))) {
    const title = `${field.option.name} · ${describe(field.option, member.locale)}`;
    return { title, items: await values(typist, parsed, field, line.slice(0, field.start)), unfinished };
  }
  const items = named.map((option) => ({
    label: option.name,
    detail: describe(option, member.locale) + (option.required ? '' : ` (${playgroundText(language, 'optional')})`),
    line: `${(field ? stem : line).trimEnd()} ${option.name}:`,
  }));
  return { title: playgroundText(language, 'options'), items, unfinished };
}

function matchingCommands(entries: readonly Entry[], line: string): Suggestion[] {
  const words = folded(line).split(/[\s/]+/);
  const typed = words.join(' ').trim();
  return entries
    .filter(({ name }) => words.every((word) => name.includes(word)))
    .sort((a, b) => Number(b.name.startsWith(typed)) - Number(a.name.startsWith(typed)))
    .map(({ name, description, options }) => ({
      label: `/${name}`,
      detail: description,
      line: `/${name} ${labelOf(options.find(({ required }) => required))}`,
    }));
}

function labelOf(option: CommandOption | undefined): string {
  return option ? `${option.name}:` : '';
}

async function values(typist: Typist, parsed: CommandLine, field: Field, stem: string): Promise<Suggestion[]> {
  const { community, member, channel } = typist;
  const { option } = field;
  const next = labelOf(missingOptions(parsed).find((each) => each !== option));
  if (option.type === OptionType.attachment) {
    return [{ label: playgroundText(community.language, 'choose-file'), line: stem, fileFor: option.name }];
  }
  if (!option.autocomplete) {
    return (listedValues(community, option) ?? [])
      .filter(({ label, text }) => [label, text].some((name) => holdsText(name, unsigned(field.text))))
      .map(({ label, text }) => ({ label, line: `${stem}${text} ${next}` }));
  }
  const given: OptionValues = {};
  for (const other of parsed.fields.filter((each) => each !== field && each.text)) {
    const read = readField(community, other);
    if (read.ok) given[other.option.name] = read.value;
  }
  const focus = { name: option.name, value: field.text };
  const exchange = community.discord.autocomplete(member, channel, parsed.entry.name, given, focus);
  await exchange.acknowledged;
  return (exchange.choices ?? []).map(({ name, value }) => ({ label: name, line: `${stem}${value} ${next}` }));
}

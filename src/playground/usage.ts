import {
  type CommandLine,
  type Field,
  listedValues,
  missingOptions,
  readField,
  unusedOptions,
} from './command-line.js';
import type { Community } from './community.js';
import { OptionType } from './standin/commands/rules.js';

/** The field that seems to hold other options' values too, as in `/blox add S1 2`. */
export function crowdedField(community: Community, line: CommandLine): Field | undefined {
  if (unusedOptions(line).length === 0) return undefined;
  return line.fields.find((field) => {
    const { option, text, named } = field;
    if (!/\s/.test(text) || option.type === OptionType.attachment) return false;
    if (!readField(community, field).ok) return true;
    return !listedValues(community, option) && (!named || missingOptions(line).length > 0);
  });
}

/** The line with the crowded field's words spread over the unused options, if all of them fit. */
export function withOptionNames(community: Community, line: CommandLine): string | undefined {
  const crowded = crowdedField(community, line);
  if (!crowded) return undefined;
  const words = crowded.text.split(/\s+/);
  const options = [crowded.option, ...unusedOptions(line)].slice(0, words.length);
  const spread = options.map((option, index) => ({ ...crowded, option, text: words[index] ?? '' }));
  const fields = line.fields.flatMap((field) => (field === crowded ? spread : field));
  if (spread.length < words.length || missingOptions({ ...line, fields }).length > 0) return undefined;
  if (!spread.every((field) => readField(community, field).ok)) return undefined;
  return [`/${line.entry.name}`, ...fields.map(({ option, text }) => `${option.name}:${text}`)].join(' ');
}

/** How to write the command: with the member's own values if they fit, and with the optional options in brackets if not. */
export function usage(community: Community, line: CommandLine): string {
  const { name, options } = line.entry;
  const blanks = options.map((option) => (option.required ? `${option.name}:…` : `[${option.name}:…]`));
  return withOptionNames(community, line) ?? [`/${name}`, ...blanks].join(' ');
}

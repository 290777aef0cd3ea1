import { isDeepStrictEqual } from 'node:util';
import {
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  type REST,
  Routes,
} from 'discord.js';
import type { Chapter } from '../../i18n/catalogue.js';
import type { Command, Option, Runnable } from '../interactions/command.js';

/** The fields that a definition sets. Discord adds others of its own, which say nothing about a change. */
const COMPARED = new Set(
  `type name name_localizations description description_localizations contexts integration_types options required
   autocomplete choices value min_value max_value max_length`.split(/\s+/),
);

export async function areRegistered(rest: REST, applicationId: string, commands: readonly Command[]): Promise<boolean> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  const registered = (await rest.get(Routes.applicationCommands(applicationId), { query })) as { name: string }[];
  const byName = (list: readonly object[]): Map<unknown, unknown> =>
    new Map(list.map((command) => ['name' in command && command.name, essence(command)]));
  return isDeepStrictEqual(byName(registered), byName(commands.map(definitionOf)));
}

/** Gives whether anything had to be sent. */
export async function register(rest: REST, applicationId: string, commands: readonly Command[]): Promise<boolean> {
  if (await areRegistered(rest, applicationId, commands)) return false;
  await rest.put(Routes.applicationCommands(applicationId), { body: commands.map(definitionOf) });
  return true;
}

/** Discord drops or nulls whatever is false or empty. */
function essence(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(essence);
  if (typeof value !== 'object' || value === null) return value;
  const isSet = (field: unknown): boolean =>
    typeof field === 'object' ? Object.keys(field ?? {}).length > 0 : field !== undefined && field !== false;
  const fields = Object.entries(value).filter(([key, field]) => COMPARED.has(key) && isSet(field));
  return Object.fromEntries(
    fields.map(([key, field]) => [key, key.endsWith('_localizations') ? field : essence(field)]),
  );
}

const OPTION_TYPES = {
  string: OptionType.String,
  integer: OptionType.Integer,
  boolean: OptionType.Boolean,
  user: OptionType.User,
  file: OptionType.Attachment,
} as const;

/** A command as Discord's API takes it. */
function definitionOf(command: Command): object {
  return {
    type: ApplicationCommandType.ChatInput,
    name: command.name,
    ...described(command.description),
    contexts: [InteractionContextType.Guild],
    integration_types: [ApplicationIntegrationType.GuildInstall],
    options:
      'subcommands' in command ? Object.entries(command.subcommands).map(subcommand) : command.options?.map(option),
  };
}

function subcommand([name, { description, options }]: [string, Runnable]): object {
  return {
    type: OptionType.Subcommand,
    name,
    ...described(description),
    options: options?.map(option),
  };
}

function option({ name, type, description, required, autocomplete, choices, min, max, maxLength }: Option): object {
  return {
    type: OPTION_TYPES[type],
    name,
    ...described(description),
    required,
    autocomplete,
    choices: choices?.map(({ value, name: { en, ...translations } }) => ({
      value,
      name: en,
      name_localizations: translations,
    })),
    min_value: min,
    max_value: max,
    max_length: maxLength,
  };
}

function described({ en, ...translations }: Chapter<string>): object {
  return { description: en, description_localizations: translations };
}

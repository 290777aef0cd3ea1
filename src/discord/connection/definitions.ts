import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
} from 'discord.js';
import type { Chapter } from '../../i18n/catalogue.js';
import type { Command, Option, Runnable } from '../interactions/command.js';

const OPTION_TYPES = {
  string: ApplicationCommandOptionType.String,
  integer: ApplicationCommandOptionType.Integer,
  boolean: ApplicationCommandOptionType.Boolean,
  user: ApplicationCommandOptionType.User,
  file: ApplicationCommandOptionType.Attachment,
} as const;

/** A command as Discord's API takes it. */
export function definitionOf(command: Command): object {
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
    type: ApplicationCommandOptionType.Subcommand,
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

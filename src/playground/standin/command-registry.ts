import { type CommandDefinition, type CommandOption, SLASH_COMMAND } from './command-rules.js';
import type { World } from './world.js';

export interface Command extends CommandDefinition {
  id: string;
  version: string;
  type: number;
}

/** Global commands only: the bot registers none for a single server. */
export class CommandRegistry {
  list: Command[] = [];

  constructor(private readonly world: World) {}

  find(name: string, type = SLASH_COMMAND): Command | undefined {
    return this.list.find((command) => command.name === name && command.type === type);
  }

  replace(definitions: readonly CommandDefinition[]): void {
    this.list = definitions.map((definition) => {
      const type = definition.type ?? SLASH_COMMAND;
      const id = this.find(definition.name, type)?.id ?? this.world.nextId();
      return { ...definition, type, id, version: this.world.nextId() };
    });
    this.world.changed({ type: 'commands' });
  }

  /** Discord does not echo what it was sent: it adds defaults and drops others, which trips a naive comparison. */
  json(localized: boolean): object[] {
    return this.list.map((command) => ({
      ...command,
      ...nested(command, localized),
      application_id: this.world.bot.id,
      description: command.description ?? '',
      default_member_permissions: command.default_member_permissions ?? null,
      default_permission: undefined,
      dm_permission: command.dm_permission ?? true,
      contexts: command.contexts ?? null,
      integration_types: command.integration_types ?? [0],
      nsfw: command.nsfw ?? false,
    }));
  }
}

function nested(node: CommandDefinition | CommandOption, localized: boolean): object {
  return {
    name_localizations: localized ? (node.name_localizations ?? null) : undefined,
    description_localizations: localized ? (node.description_localizations ?? null) : undefined,
    options: node.options?.length ? node.options.map((option) => optionJson(option, localized)) : undefined,
  };
}

function optionJson(option: CommandOption, localized: boolean): object {
  const choices = option.choices?.map(({ name, value, name_localizations: names }) => ({
    name,
    name_localizations: localized ? (names ?? null) : undefined,
    value,
  }));
  return {
    ...option,
    ...nested(option, localized),
    required: option.required || undefined,
    autocomplete: option.autocomplete || undefined,
    choices: choices?.length ? choices : undefined,
  };
}

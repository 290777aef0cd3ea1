import { type CommandDefinition, type CommandOption, SLASH_COMMAND } from './command-rules.js';
import type { World } from './world.js';

export interface Command extends CommandDefinition {
  id: string;
  version: string;
  type: number;
}

export class CommandRegistry {
  /** By guild id, with global commands under `undefined`. */
  private readonly scopes = new Map<string | undefined, Command[]>();

  constructor(private readonly world: World) {}

  list(guildId?: string): Command[] {
    return this.scopes.get(guildId) ?? [];
  }

  find(name: string, guildId: string | undefined): Command | undefined {
    const matches = (command: Command): boolean => command.name === name && command.type === SLASH_COMMAND;
    return this.list(guildId).find(matches) ?? this.list().find(matches);
  }

  replace(definitions: readonly CommandDefinition[], guildId: string | undefined): void {
    const commands = definitions.map((definition) => {
      const type = definition.type ?? SLASH_COMMAND;
      const old = this.list(guildId).find((each) => each.name === definition.name && each.type === type);
      return { ...definition, type, id: old?.id ?? this.world.nextId(), version: this.world.nextId() };
    });
    this.scopes.set(guildId, commands);
    this.world.changed({ type: 'commands' });
  }

  /** Discord does not echo what it was sent: it adds defaults and drops others, which trips a naive comparison. */
  json(guildId: string | undefined, localized: boolean): object[] {
    return this.list(guildId).map((command) => ({
      ...command,
      ...nested(command, localized),
      application_id: this.world.bot.id,
      guild_id: guildId,
      description: command.description ?? '',
      default_member_permissions: command.default_member_permissions ?? null,
      default_permission: undefined,
      dm_permission: guildId ? undefined : (command.dm_permission ?? true),
      contexts: guildId ? undefined : (command.contexts ?? null),
      integration_types: guildId ? undefined : (command.integration_types ?? [0]),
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

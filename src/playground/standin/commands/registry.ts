import { ApiError } from '../errors.js';
import type { World } from '../world.js';
import { type CommandDefinition, type CommandOption, ENTRY_POINT_COMMAND, SLASH_COMMAND } from './rules.js';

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
    if (this.list.some(isEntryPoint) && !definitions.some(isEntryPoint))
      throw new ApiError(400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation.");
    this.list = definitions.map((definition) => {
      const type = definition.type ?? SLASH_COMMAND;
      const id = this.find(definition.name, type)?.id ?? this.world.nextId();
      return { ...definition, type, id, version: this.world.nextId() };
    });
    this.world.changed({ type: 'commands' });
  }

  addEntryPoint(): void {
    if (this.list.some(isEntryPoint)) return;
    const launch = { name: 'launch', description: 'Launch an activity', type: ENTRY_POINT_COMMAND, handler: 2 };
    this.replace([...this.list, launch]);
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

function isEntryPoint({ type }: CommandDefinition): boolean {
  return type === ENTRY_POINT_COMMAND;
}

/** A translation equal to the default is not kept. */
function translationsJson(base: unknown, translations: Record<string, string> | null | undefined): object | null {
  const different = Object.entries(translations ?? {}).filter(([, text]) => text !== base);
  return different.length ? Object.fromEntries(different) : null;
}

function nested(node: CommandDefinition | CommandOption, localized: boolean): object {
  return {
    name_localizations: localized ? translationsJson(node.name, node.name_localizations) : undefined,
    description_localizations: localized
      ? translationsJson(node.description, node.description_localizations)
      : undefined,
    options: node.options?.length ? node.options.map((option) => optionJson(option, localized)) : undefined,
  };
}

function optionJson(option: CommandOption, localized: boolean): object {
  const choices = option.choices?.map(({ name, value, name_localizations: names }) => ({
    name,
    name_localizations: localized ? translationsJson(name, names) : undefined,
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

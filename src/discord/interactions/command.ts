import type { AutocompleteInteraction, ChatInputCommandInteraction, MessageComponentInteraction } from 'discord.js';
import type { Translated } from '../../i18n/text.js';
import type { CommandOption } from '../../sdk/commands.js';
import type { Asker, Request } from './request.js';

export type CommandRequest = Request<ChatInputCommandInteraction<'cached' | 'raw'>>;

export interface Choice {
  readonly name: string;
  readonly value: string | number;
}

export interface Option extends Omit<CommandOption, 'type'> {
  readonly type: CommandOption['type'] | 'user' | 'file';
}

/** A command or subcommand that can be run. */
export interface Runnable {
  readonly description: Translated;
  readonly options?: readonly Option[];
  run(request: CommandRequest): Promise<void>;
  suggest?(asker: Asker, options: AutocompleteInteraction['options']): Promise<readonly Choice[]>;
}

export interface Group {
  readonly description: Translated;
  readonly subcommands: Readonly<Record<string, Runnable>>;
}

export type ComponentRequest = Request<MessageComponentInteraction<'cached' | 'raw'>>;

/** Handlers by the first part of a component's id; each receives the other parts. */
export type Components = Readonly<
  Record<string, (request: ComponentRequest, parts: readonly string[]) => Promise<void>>
>;

export type Command = { readonly name: string; readonly components?: Components } & (Runnable | Group);

export function findRunnable(
  commands: readonly Command[],
  name: string,
  subcommand: string | null,
): Runnable | undefined {
  const command = commands.find((candidate) => candidate.name === name);
  if (!command || !('subcommands' in command)) return command;
  return subcommand !== null && Object.hasOwn(command.subcommands, subcommand)
    ? command.subcommands[subcommand]
    : undefined;
}

import type { AutocompleteInteraction, ChatInputCommandInteraction, MessageComponentInteraction } from 'discord.js';
import type { Chapter } from '../../i18n/catalogue.js';
import type { Asker, Request } from './request.js';

export type CommandRequest = Request<ChatInputCommandInteraction<'cached' | 'raw'>>;

export interface Choice {
  readonly name: string;
  readonly value: string | number;
}

export interface Option {
  readonly name: string;
  readonly type: 'string' | 'integer' | 'boolean' | 'user' | 'file';
  readonly description: Chapter<string>;
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly choices?: readonly { readonly value: string; readonly name: Chapter<string> }[];
  readonly min?: number;
  readonly max?: number;
  readonly maxLength?: number;
}

/** A command or subcommand that can be run. */
export interface Runnable {
  readonly description: Chapter<string>;
  readonly options?: readonly Option[];
  run(request: CommandRequest): Promise<void>;
  suggest?(asker: Asker, options: AutocompleteInteraction['options']): Promise<readonly Choice[]>;
}

export interface Group {
  readonly description: Chapter<string>;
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

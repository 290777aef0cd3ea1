import { ClientRefusal } from '../errors.js';
import { FILE_LIMIT } from '../messages/rules.js';
import type { Attachment, Channel, Invocation, Upload, User } from '../model.js';
import { attachmentJson, channelJson, partialMemberJson, userJson } from '../payloads.js';
import { EVERYDAY_PERMISSIONS } from '../permissions.js';
import type { World } from '../world.js';
import type { Command } from './registry.js';
import { type CommandOption, isBranch, OptionType, suits, takesChannel } from './rules.js';

export type OptionValues = Record<string, string | number | boolean | User | Channel | Upload | undefined>;

export interface Focus {
  name: string;
  value: string | number;
}

export interface Typed {
  command: Command;
  /** The group and subcommand, if any. */
  branches: string[];
  values: OptionValues;
  focus?: Focus;
}

interface CommandInput {
  /** The `data` of the interaction. */
  data: object;
  options: Invocation['options'];
  files: Attachment[];
  focusedType?: number;
}

/** Refuses what Discord's client would not let someone send, and puts the rest in the gateway's form. */
export function readCommand(world: World, guildId: string | undefined, typed: Typed): CommandInput {
  const { command, values, focus } = typed;
  const title = `/${[command.name, ...typed.branches].join(' ')}`;
  const path: CommandOption[] = [];
  let declared = command.options ?? [];
  for (const name of typed.branches) {
    const branch = declared.find((option) => option.name === name && isBranch(option));
    if (!branch) throw new Error(`${title} is not registered.`);
    path.unshift(branch);
    declared = branch.options ?? [];
  }
  if (declared.some(isBranch)) throw new Error(`${title} needs a subcommand.`);
  const stray = Object.keys(values).find((name) => !declared.some((option) => option.name === name));
  if (stray) throw new Error(`${title} has no option "${stray}".`);
  const focused = declared.find((option) => option.name === focus?.name);
  if (focus && !focused?.autocomplete) throw new Error(`${title} has no autocomplete for "${focus.name}".`);

  const resolved: Record<string, Record<string, object>> = {};
  const resolve = (kind: string, id: string, json: object): void => {
    resolved[kind] = { ...resolved[kind], [id]: json };
  };
  const options: Invocation['options'] = {};
  const files: Attachment[] = [];
  let sent: object[] = [];
  for (const option of declared) {
    const { name, type } = option;
    const value = values[name];
    if (option === focused) {
      // What is being typed travels as text, whatever the option's type.
      sent.push({ name, type, value: String(focus?.value), focused: true });
      continue;
    }
    if (value === undefined) {
      if (option.required && !focus) throw new Error(`${title} needs the option "${name}".`);
      continue;
    }
    let given: Invocation['options'][string];
    if (type === OptionType.user) {
      if (typeof value !== 'object' || !('username' in value)) throw new Error(`"${name}" takes a user.`);
      const member = world.guild(guildId)?.members.get(value.id);
      resolve('users', value.id, userJson(value));
      if (member || value.id === world.bot.id) resolve('members', value.id, partialMemberJson(member));
      given = value.id;
    } else if (type === OptionType.channel) {
      if (typeof value !== 'object' || !('type' in value) || value.guildId !== guildId || !takesChannel(option, value))
        throw new Error(`"${name}" takes a channel of this server, of a type that it lists.`);
      resolve('channels', value.id, { ...channelJson(world, value), permissions: String(EVERYDAY_PERMISSIONS) });
      given = value.id;
    } else if (type === OptionType.attachment) {
      if (typeof value !== 'object' || !('data' in value)) throw new Error(`"${name}" takes a file.`);
      if (value.data.length > FILE_LIMIT) throw new ClientRefusal('client-file-size', { option: name });
      if (focus) continue;
      given = world.addFile(value);
      files.push(given);
      resolve('attachments', given.id, attachmentJson(given));
    } else given = checkValue(option, value);
    options[name] = given;
    sent.push({ name, type, value: typeof given === 'object' ? given.id : given });
  }
  for (const { name, type } of path) sent = [{ name, type, options: sent }];
  const data = {
    id: command.id,
    name: command.name,
    type: command.type,
    options: sent.length ? sent : undefined,
    resolved: focus || !Object.keys(resolved).length ? undefined : resolved,
  };
  return { data, options, files, focusedType: focused?.type };
}

function checkValue(option: CommandOption, value: unknown): string | number | boolean {
  const { name, choices } = option;
  if (!suits(option.type, value)) throw new Error(`"${name}" does not take ${JSON.stringify(value)}: wrong type.`);
  if (choices?.length && !choices.some((choice) => choice.value === value))
    throw new Error(`"${name}" takes one of: ${choices.map((choice) => choice.value).join(', ')}.`);
  if (typeof value === 'number') {
    const [least, most] = [option.min_value ?? -Infinity, option.max_value ?? Infinity];
    if (value < least || value > most) throw new Error(`"${name}" goes from ${least} to ${most}.`);
  } else if (typeof value === 'string') {
    const [least, most] = [option.min_length ?? 0, option.max_length ?? 6000];
    const { length } = [...value];
    if (length < least || length > most) throw new ClientRefusal('client-length', { option: name, least, most });
  }
  return value;
}

import { z } from 'zod';
import { badBody, parseBody, requireDistinct } from '../errors.js';
import type { Channel } from '../model.js';

export const OptionType = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  number: 10,
  attachment: 11,
} as const;
export const SLASH_COMMAND = 1;
export const ENTRY_POINT_COMMAND = 4;
const MOST_BY_TYPE = { 1: 100, 2: 15, 3: 15, 4: 1 };
const SLASH_NAME = /^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u;
const LOCALES =
  'id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi th zh-CN ja zh-TW ko';

const short = z.string().min(1).max(100);
const name = z.string().min(1).max(32);
const locale = z.string().refine((code) => LOCALES.split(' ').includes(code), 'unknown locale');
const described = {
  name,
  name_localizations: z.record(locale, name).nullish(),
  description_localizations: z.record(locale, short).nullish(),
};
const choiceSchema = z.strictObject({
  name: short,
  name_localizations: z.record(locale, short).nullish(),
  value: z.union([z.string().max(100), z.number()]),
});
const optionFields = z.strictObject({
  ...described,
  type: z.int().min(1).max(11),
  description: short,
  required: z.boolean().nullish(),
  autocomplete: z.boolean().nullish(),
  choices: z.array(choiceSchema).max(25).nullish(),
  min_value: z.number().nullish(),
  max_value: z.number().nullish(),
  min_length: z.int().min(0).max(6000).nullish(),
  max_length: z.int().min(1).max(6000).nullish(),
  channel_types: z.array(z.int()).nullish(),
});
export interface CommandOption extends z.infer<typeof optionFields> {
  options?: CommandOption[];
}
const optionSchema: z.ZodType<CommandOption> = optionFields.extend({
  options: z.lazy(() => z.array(optionSchema).max(25)).optional(),
});
const commandSchema = z.strictObject({
  ...described,
  id: z.string().nullish(),
  application_id: z.string().optional(),
  version: z.string().optional(),
  type: z.int().min(1).max(4).nullish(),
  handler: z.int().min(1).max(2).nullish(),
  description: z.string().max(100).nullish(),
  options: z.array(optionSchema).max(25).optional(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  default_permission: z.boolean().nullish(),
  dm_permission: z.boolean().nullish(),
  contexts: z.array(z.int().min(0).max(2)).min(1).nullish(),
  integration_types: z.array(z.int().min(0).max(1)).min(1).nullish(),
  nsfw: z.boolean().nullish(),
});
export type CommandDefinition = z.infer<typeof commandSchema>;

export function isBranch({ type }: CommandOption): boolean {
  return type === OptionType.subcommand || type === OptionType.group;
}

export function parseCommands(json: unknown): CommandDefinition[] {
  const commands = parseBody(z.array(commandSchema), json);
  for (const [type, most] of Object.entries(MOST_BY_TYPE)) {
    const names = commands.filter((each) => (each.type ?? SLASH_COMMAND) === Number(type)).map((each) => each.name);
    if (names.length > most) throw badBody(`more than ${most} commands of type ${type}`);
    requireDistinct(names, 'command name');
  }
  for (const command of commands) {
    if ((command.type ?? SLASH_COMMAND) !== SLASH_COMMAND) continue;
    if (!command.description) throw badBody(`/${command.name} has no description`);
    checkLevel(command);
    if (size(command) > 8000) throw badBody(`/${command.name} exceeds 8000 characters in all`);
  }
  return commands;
}

function checkLevel(parent: CommandDefinition | CommandOption): void {
  for (const spelling of [parent.name, ...Object.values(parent.name_localizations ?? {})]) {
    if (!SLASH_NAME.test(spelling) || spelling !== spelling.toLowerCase())
      throw badBody(`"${spelling}" is no valid name`);
  }
  const options = parent.options ?? [];
  if (options.some(isBranch) && !options.every(isBranch)) throw badBody(`${parent.name} mixes subcommands and options`);
  requireDistinct(
    options.map((each) => each.name),
    'option name',
  );
  options.forEach((option, index) => {
    if (option.required && index > 0 && !options[index - 1]?.required)
      throw badBody(`required option ${option.name} follows an optional one`);
    for (const [code, translated] of Object.entries(option.name_localizations ?? {})) {
      const siblings = options.filter((other) => other !== option);
      if (siblings.some((other) => other.name === translated || other.name_localizations?.[code] === translated))
        throw badBody(`the ${code} name "${translated}" clashes with a sibling's`);
    }
    checkOption(option);
    checkLevel(option);
  });
}

function checkOption(option: CommandOption): void {
  const { type, options = [], choices } = option;
  const fits = (child: CommandOption): boolean =>
    type === OptionType.group ? child.type === OptionType.subcommand : isBranch(option) && !isBranch(child);
  if (!options.every(fits)) throw badBody(`${option.name} is nested wrongly`);
  if (choices?.length && option.autocomplete) throw badBody(`${option.name} has both choices and autocomplete`);
  const offers = type === OptionType.string || type === OptionType.integer || type === OptionType.number;
  if (!offers && (choices?.length || option.autocomplete)) throw badBody(`${option.name} cannot offer values`);
  if (choices?.some(({ value }) => !suits(type, value))) throw badBody(`a choice of ${option.name} has the wrong type`);
}

export function takesChannel({ channel_types: types }: CommandOption, { type }: Channel): boolean {
  return !types?.length || types.includes(type);
}

/** Whether a plain value is of an option's type. */
export function suits(type: number, value: unknown): value is string | number | boolean {
  if (type === OptionType.integer) return Number.isSafeInteger(value);
  if (type === OptionType.number) return Number.isFinite(value);
  return typeof value === (type === OptionType.boolean ? 'boolean' : 'string');
}

function longest(base: string | null | undefined, translations: Record<string, string> | null | undefined): number {
  return Math.max(base?.length ?? 0, ...Object.values(translations ?? {}).map((each) => each.length));
}

function size(node: CommandDefinition | CommandOption): number {
  const choices = 'choices' in node ? (node.choices ?? []) : [];
  return [
    longest(node.name, node.name_localizations),
    longest(node.description, node.description_localizations),
    ...choices.map((choice) => longest(choice.name, choice.name_localizations) + String(choice.value).length),
    ...(node.options ?? []).map(size),
  ].reduce((sum, part) => sum + part);
}

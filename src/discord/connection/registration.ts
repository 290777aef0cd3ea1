import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplicationCommand,
  ApplicationCommandType,
  ApplicationIntegrationType,
  ChannelType,
  DiscordAPIError,
  InteractionContextType,
  Locale,
  ApplicationCommandOptionType as OptionType,
  RateLimitError,
  type REST,
  Routes,
} from 'discord.js';
import { inLanguage, languageOf, type Translated } from '../../i18n/text.js';
import type { Log } from '../../log.js';
import { HOUR } from '../../manager/time.js';
import { noteCommands } from '../delivery/command-mentions.js';
import { isPermanent } from '../delivery/errors.js';
import type { Command, Option, Runnable } from '../interactions/command.js';
import { connectionError, isTokenRejected, registrationRefused } from './failures.js';
import { describeWait, waitOf } from './waits.js';

/** The fields that a definition sets. Discord adds others of its own, which say nothing about a change. */
const COMPARED = new Set(
  `type name name_localizations description description_localizations contexts integration_types options required
   autocomplete choices value min_value max_value max_length channel_types`.split(/\s+/),
);

/** What Discord takes back of a command of its own making. */
const SENT_BACK = new Set(
  `id type name name_localizations description description_localizations contexts integration_types handler
   default_member_permissions`.split(/\s+/),
);

export async function fetchCommands(rest: REST, applicationId: string): Promise<APIApplicationCommand[]> {
  const query = new URLSearchParams({ with_localizations: 'true' });
  return (await rest.get(Routes.applicationCommands(applicationId), { query })) as APIApplicationCommand[];
}

export function areUpToDate(registered: readonly APIApplicationCommand[], commands: readonly Command[]): boolean {
  const byName = (list: readonly object[]): Map<unknown, unknown> =>
    new Map(list.map((command) => ['name' in command && command.name, essence(command)]));
  const ours = registered.filter((command) => !isMadeByDiscord(command));
  return isDeepStrictEqual(byName(ours), byName(commands.map(definitionOf)));
}

/**
 * Brings Discord's commands up to date, and resolves once the bot has some to run on, even if they are its old ones.
 * A failure that may pass is tried again until `stop`.
 */
export function register(
  rest: REST,
  applicationId: string,
  commands: readonly Command[],
  log: Log,
  stop?: AbortSignal,
): Promise<void> {
  // Until Discord says otherwise: not being able to ask is no reason to keep every server waiting.
  let hasOld = true;

  async function attempt(failures: number): Promise<void> {
    try {
      const registered = await fetchCommands(rest, applicationId);
      noteCommands(rest, registered);
      if (areUpToDate(registered, commands)) return;
      hasOld = registered.some(({ name }) => commands.some((command) => command.name === name));
      const kept = registered
        .filter(isMadeByDiscord)
        .map((command) => Object.fromEntries(Object.entries(command).filter(([key]) => SENT_BACK.has(key))));
      const body = [...commands.map(definitionOf), ...kept];
      noteCommands(
        rest,
        (await rest.put(Routes.applicationCommands(applicationId), { body })) as APIApplicationCommand[],
      );
      log.info('The commands were registered');
    } catch (error) {
      if (isTokenRejected(error)) throw connectionError(error);
      if (!(error instanceof DiscordAPIError && isPermanent(error))) return retry(error, failures);
      const refusal = registrationRefused(error);
      if (!hasOld) throw refusal;
      log.error(`${refusal.message} Until then, the bot runs on the commands that Discord already has.`);
    }
  }

  async function retry(error: unknown, failures: number): Promise<void> {
    if (stop?.aborted) return;
    const waitMs = error instanceof RateLimitError ? waitOf(error) : Math.min(1000 * 2 ** failures, HOUR);
    const cause = error instanceof RateLimitError ? '' : ` ${connectionError(error).message}`;
    log.warn(`The commands are not registered yet, and the next try is in ${describeWait(waitMs)}.${cause}`);
    const again = sleep(waitMs, undefined, { signal: stop }).then(() => attempt(failures + 1));
    if (!hasOld) return again;
    again.catch((err: unknown) => stop?.aborted || log.error({ err }, 'The commands were not registered'));
  }

  return attempt(0);
}

/** Switching Activities on makes one, and Discord refuses a list that leaves it out. */
function isMadeByDiscord({ type }: APIApplicationCommand): boolean {
  return type === ApplicationCommandType.PrimaryEntryPoint;
}

/** Discord drops or nulls whatever is false or empty, and may drop a translation that equals the default. */
function essence(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(essence);
  if (typeof value !== 'object' || value === null) return value;
  const fields = new Map<string, unknown>(Object.entries(value));
  const reduced = (key: string, field: unknown): unknown => {
    if (!key.endsWith('_localizations')) return essence(field);
    const original = fields.get(key.replace('_localizations', ''));
    return Object.fromEntries(Object.entries(field ?? {}).filter(([, text]) => text !== original));
  };
  const isSet = (field: unknown): boolean =>
    typeof field === 'object' ? Object.keys(field ?? {}).length > 0 : field !== undefined && field !== false;
  return Object.fromEntries(
    [...fields]
      .filter(([key]) => COMPARED.has(key))
      .map(([key, field]) => [key, reduced(key, field)])
      .filter(([, field]) => isSet(field)),
  );
}

const OPTION_TYPES = {
  string: OptionType.String,
  integer: OptionType.Integer,
  boolean: OptionType.Boolean,
  channel: OptionType.Channel,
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
    choices: choices?.map(({ value, name }) => ({ value, name: name.en, name_localizations: byLocale(name) })),
    min_value: min,
    max_value: max,
    max_length: maxLength,
    channel_types: type === 'channel' ? [ChannelType.GuildText, ChannelType.GuildAnnouncement] : undefined,
  };
}

function described(description: Translated): object {
  return { description: description.en, description_localizations: byLocale(description) };
}

/** Discord shows the English to every locale that is left out. */
function byLocale(text: Translated): Record<string, string> {
  const translated = Object.values(Locale).filter((locale) => languageOf(locale) !== 'en');
  return Object.fromEntries(translated.map((locale) => [locale, inLanguage(text, languageOf(locale))]));
}

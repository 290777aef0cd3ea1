import { isDeepStrictEqual } from 'node:util';
import { type REST, Routes } from 'discord.js';
import type { Command } from '../interactions/command.js';
import { definitionOf } from './definitions.js';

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

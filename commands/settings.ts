import { PermissionFlagsBits } from 'discord.js';
import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { about, chosenPace, paceOption } from '../src/discord/interactions/options.js';
import { lines } from '../src/discord/messages/message.js';
import { entry, LANGUAGES, type Language } from '../src/i18n/catalogue.js';
import { clockText } from '../src/i18n/clocks.js';
import { settingsText } from '../src/i18n/settings.js';
import { changeServer, type ServerSettings, serverSettings } from '../src/manager/channel/settings.js';
import { changePreferences, type Preferences, preferencesOf } from '../src/manager/members/preferences.js';

const LANGUAGE_CHOICES = ['auto', ...LANGUAGES] as const;

/** The fields that were given, or undefined if none was. */
function given<Fields extends object>(
  fields: { [Name in keyof Fields]?: Fields[Name] | null },
): Partial<Fields> | undefined {
  const entries = Object.entries(fields).filter(([, value]) => value !== null && value !== undefined);
  return entries.length > 0 ? (Object.fromEntries(entries) as Partial<Fields>) : undefined;
}

async function run(request: CommandRequest): Promise<void> {
  const { interaction, manager, place, player, reply, language } = request;
  const { options } = interaction;
  const { store } = manager;
  const dms = options.getBoolean('dm-reminders');
  const mine = given<Preferences>({
    pings: options.getBoolean('pings'),
    dmReminders: dms === null ? null : dms ? 'on' : 'off',
  });
  const ours = given<ServerSettings>({
    language: LANGUAGE_CHOICES.find((choice) => choice === options.getString('language')),
    pace: chosenPace(request),
    tidy: options.getBoolean('tidy'),
  });
  if (ours && !interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild)) {
    return reply.privately({ content: settingsText[language].needsManageServer });
  }
  const preferences = await (mine
    ? changePreferences(store, player.id, { ...mine, language })
    : preferencesOf(store, player.id));
  const server = await (ours ? changeServer(store, place.guildId, ours) : serverSettings(store, place.guildId));
  await reply.privately({
    content: lines((mine || ours) && settingsText[language].saved, summary(preferences, server, language)),
  });
}

function summary({ pings, dmReminders }: Preferences, server: ServerSettings, language: Language): string {
  const text = settingsText[language];
  return lines(
    text.yours,
    text.setting('pings', pings ? text.on : text.off),
    text.setting('dm-reminders', text[dmReminders]),
    text.servers,
    text.setting('language', text.languages[server.language]),
    text.setting('pace', clockText[language].paces[server.pace]),
    text.setting('tidy', server.tidy ? text.on : text.off),
    `-# ${text.howToChange}`,
  );
}

export default {
  name: 'settings',
  description: about('settings'),
  options: [
    { name: 'pings', type: 'boolean', description: about('pings') },
    { name: 'dm-reminders', type: 'boolean', description: about('dmReminders') },
    {
      name: 'language',
      type: 'string',
      description: about('language'),
      choices: LANGUAGE_CHOICES.map((value) => ({
        value,
        name: entry(settingsText, ({ languages }) => languages[value]),
      })),
    },
    paceOption(about('defaultPace')),
    { name: 'tidy', type: 'boolean', description: about('tidy') },
  ],
  run,
} satisfies Command;

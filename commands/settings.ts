import { PermissionFlagsBits } from 'discord.js';
import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { chosenPace, paceOption } from '../src/discord/interactions/options.js';
import { lines } from '../src/discord/messages/message.js';
import { inEveryLanguage, LANGUAGES, type Language, say } from '../src/i18n/text.js';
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
    return reply.privately({ content: say(language, 'settings-needs-manage-server') });
  }
  const preferences = await (mine
    ? changePreferences(store, player.id, { ...mine, language })
    : preferencesOf(store, player.id));
  const server = await (ours ? changeServer(store, place.guildId, ours) : serverSettings(store, place.guildId));
  await reply.privately({
    content: lines((mine || ours) && say(language, 'settings-saved'), summary(preferences, server, language)),
  });
}

/** A language goes by its own name, so that its speakers find it. */
function languageName(choice: string, language: Language): string {
  return choice === 'auto' ? say(language, 'settings-language-auto') : say(choice, 'language-name');
}

function summary({ pings, dmReminders }: Preferences, server: ServerSettings, language: Language): string {
  const line = (name: string, value: string): string => say(language, 'settings-line', { name, value });
  return lines(
    say(language, 'settings-yours'),
    line('pings', say(language, pings ? 'settings-on' : 'settings-off')),
    line('dm-reminders', say(language, `settings-${dmReminders}`)),
    say(language, 'settings-servers'),
    line('language', languageName(server.language, language)),
    line('pace', say(language, `pace-${server.pace}`)),
    line('tidy', say(language, server.tidy ? 'settings-on' : 'settings-off')),
    `-# ${say(language, 'settings-how-to-change')}`,
  );
}

export default {
  name: 'settings',
  description: say.all('about-settings'),
  options: [
    { name: 'pings', type: 'boolean', description: say.all('about-pings') },
    { name: 'dm-reminders', type: 'boolean', description: say.all('about-dm-reminders') },
    {
      name: 'language',
      type: 'string',
      description: say.all('about-language'),
      choices: LANGUAGE_CHOICES.map((value) => ({
        value,
        name: inEveryLanguage((language) => languageName(value, language)),
      })),
    },
    paceOption(say.all('about-default-pace')),
    { name: 'tidy', type: 'boolean', description: say.all('about-tidy') },
  ],
  run,
} satisfies Command;

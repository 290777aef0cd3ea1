import { PermissionFlagsBits } from 'discord.js';
import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { chosenPace, paceOption } from '../src/discord/interactions/options.js';
import { ABOUT_AWAY, awayChanged, awayRefused, awayState } from '../src/discord/messages/away.js';
import { lines } from '../src/discord/messages/message.js';
import { inEveryLanguage, LANGUAGES, type Language, say } from '../src/i18n/text.js';
import { changeServer, type ServerSettings, serverSettings, THREAD_RULES } from '../src/manager/channel/settings.js';
import { absenceOf, DAYS_AWAY } from '../src/manager/members/absence.js';
import { isInTournament, setAway } from '../src/manager/members/away.js';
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
    confirm: options.getBoolean('confirm'),
    dmReminders: dms === null ? null : dms ? 'on' : 'off',
  });
  const ours = given<ServerSettings>({
    language: LANGUAGE_CHOICES.find((choice) => choice === options.getString('language')),
    pace: chosenPace(request),
    tidy: options.getBoolean('tidy'),
    threads: THREAD_RULES.find((rule) => rule === options.getString('threads')),
    keepBoards: options.getBoolean('keep-boards'),
    results: options.getChannel('results')?.id,
  });
  if (ours && !interaction.memberPermissions.has(PermissionFlagsBits.ManageGuild)) {
    return reply.privately({ content: say(language, 'settings-needs-manage-server') });
  }
  if (ours?.results === (await serverSettings(store, place.guildId)).results && ours?.results) ours.results = undefined;
  if (ours?.results && !canPostIn(request, ours.results))
    return reply.privately({ content: say(language, 'settings-cannot-post', { where: `<#${ours.results}>` }) });
  const days = options.getInteger('away');
  const away = days === null ? undefined : await setAway(manager, player.id, days);
  if (away?.ok === false) return reply.privately({ content: awayRefused(away.refusal, manager.now(), language) });
  const preferences = await (mine
    ? changePreferences(store, player.id, { ...mine, language })
    : preferencesOf(store, player.id));
  const server = await (ours ? changeServer(store, place.guildId, ours) : serverSettings(store, place.guildId));
  const absence = await absenceOf(store, player.id);
  const change = away && { ...away.value, inTournament: await isInTournament(manager, player.id) };
  await reply.privately({
    content: lines(
      (mine || ours) && say(language, 'settings-saved'),
      change && awayChanged(absence, change, manager.now(), language),
      summary(preferences, awayState(absence, manager.now(), language), server, language),
    ),
  });
}

function canPostIn({ interaction: { guild } }: CommandRequest, channelId: string): boolean {
  const permissions = guild?.members.me?.permissionsIn(channelId);
  return permissions?.has([PermissionFlagsBits.ViewChannel, PermissionFlagsBits.SendMessages]) ?? false;
}

/** A language goes by its own name, so that its speakers find it. */
function languageName(choice: string, language: Language): string {
  return choice === 'auto' ? say(language, 'settings-language-auto') : say(choice, 'language-name');
}

function summary(
  { pings, dmReminders, confirm }: Preferences,
  away: string,
  server: ServerSettings,
  language: Language,
): string {
  const line = (name: string, value: string): string => say(language, 'settings-line', { name, value });
  const { threads = 'busy' } = server;
  const state = (isOn = false): string => say(language, isOn ? 'settings-on' : 'settings-off');
  return lines(
    say(language, 'settings-yours'),
    line('pings', state(pings)),
    line('dm-reminders', say(language, `settings-${dmReminders}`)),
    line('confirm', state(confirm)),
    line('away', away),
    say(language, 'settings-servers'),
    line('language', languageName(server.language, language)),
    line('pace', say(language, `pace-${server.pace}`)),
    line('threads', say(language, `settings-threads-${threads}`)),
    line('keep-boards', state(server.keepBoards)),
    line('tidy', state(server.tidy)),
    line('results', server.results ? say(language, 'settings-results-in', { where: `<#${server.results}>` }) : state()),
    `-# ${say(language, 'settings-how-to-change')}`,
  );
}

export default {
  name: 'settings',
  description: say.all('about-settings'),
  options: [
    { name: 'pings', type: 'boolean', description: say.all('about-pings') },
    { name: 'dm-reminders', type: 'boolean', description: say.all('about-dm-reminders') },
    { name: 'confirm', type: 'boolean', description: say.all('about-confirm') },
    { name: 'away', type: 'integer', description: ABOUT_AWAY, min: 0, max: DAYS_AWAY },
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
    {
      name: 'threads',
      type: 'string',
      description: say.all('about-threads'),
      choices: THREAD_RULES.map((value) => ({ value, name: say.all(`settings-threads-${value}`) })),
    },
    { name: 'keep-boards', type: 'boolean', description: say.all('about-keep-boards') },
    { name: 'results', type: 'channel', description: say.all('about-results') },
  ],
  run,
} satisfies Command;

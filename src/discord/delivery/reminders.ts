import { RESTJSONErrorCodes as Code } from 'discord.js';
import { clockText } from '../../i18n/clocks.js';
import { isUnplayable } from '../../manager/channel/access.js';
import { changePreferences, preferencesOf } from '../../manager/channel/settings.js';
import type { Saved } from '../../manager/manager.js';
import type { MatchNews } from '../../manager/match/record.js';
import { isDuel } from '../../manager/members/players.js';
import { newId } from '../../manager/step.js';
import { absenceMessage, reminderMessage } from '../messages/clocks.js';
import { lines, type Message } from '../messages/message.js';
import { channelLink } from '../messages/names.js';
import { publicLanguage } from '../messages/position.js';
import type { Services } from './announcer.js';
import { hasCode } from './errors.js';

const CLOSED_DMS = [Code.CannotSendMessagesToThisUser, Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds];

/** Sends the DM of a player who asked for one, and gives the reminder for the channel. */
export async function remind(
  services: Services,
  { place, table, settings }: Saved,
  news: MatchNews,
): Promise<Message | undefined> {
  const { manager, postman, log } = services;
  const language = publicLanguage(settings, table.language);
  const player = news.snapshot.players[news.by ?? 0];
  if (!player) return undefined;
  if (await postman.hasLeft(place.guildId, player.id))
    return isDuel(news.snapshot) ? absenceMessage(news, language) : undefined;

  const title = manager.game(news.snapshot.game).words.title;
  const reminder = reminderMessage(news, language);
  const { dmReminders, language: own } = await preferencesOf(manager.store, player.id);
  if (dmReminders !== 'on') return reminder;
  const where = isUnplayable(table.reach) ? clockText[own].stranded : channelLink(place);
  try {
    await postman.direct(player.id, { content: clockText[own].directReminder(title(own), where) }, newId());
    return reminder;
  } catch (err) {
    log.warn({ err }, 'A reminder could not be sent by DM');
    if (!hasCode(err, ...CLOSED_DMS)) return reminder;
    await changePreferences(manager.store, player.id, { dmReminders: 'refused' });
    return { ...reminder, content: lines(reminder.content, `-# ${clockText[language].dmsClosed}`) };
  }
}

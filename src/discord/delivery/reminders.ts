import { RESTJSONErrorCodes as Code } from 'discord.js';
import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import { isUnplayable } from '../../manager/channel/record.js';
import type { ChannelState } from '../../manager/channel/state.js';
import { isBetweenPeople } from '../../manager/match/seats.js';
import { changePreferences, preferencesOf } from '../../manager/members/preferences.js';
import type { MatchEvent } from '../../manager/outbox/events.js';
import { absenceMessage, reminderMessage } from '../messages/clocks.js';
import { lines, type Message } from '../messages/message.js';
import { channelLink } from '../messages/names.js';
import type { Services } from './bot-api.js';
import { hasCode } from './errors.js';

const CLOSED_DMS = [Code.CannotSendMessagesToThisUser, Code.CannotSendMessagesToThisUserDueToHavingNoMutualGuilds];

function remindedId({ match, by = 0 }: MatchEvent): string {
  return match.players[by]?.id ?? '';
}

/** Gives whether the player's DMs turned out to be closed. They are then not tried again. */
export async function remindDirectly(
  { manager, api }: Services,
  { place, channel }: ChannelState,
  event: MatchEvent,
  nonce: string,
): Promise<boolean> {
  const userId = remindedId(event);
  const { dmReminders, language } = await preferencesOf(manager.store, userId);
  if (dmReminders !== 'on' || (await api.hasLeft(place.guildId, userId))) return false;
  const title = manager.games.of(event.match).words.title(language);
  const where = isUnplayable(channel.access) ? say(language, 'clock-stranded') : channelLink(place);
  const content = say(language, 'clock-direct-reminder', { game: title, where });
  return !(await sendDirectly({ manager, api }, userId, content, nonce));
}

/** Gives whether it was sent. A member whose DMs are closed is noted as having refused them. */
export async function sendDirectly(
  { manager, api }: Pick<Services, 'manager' | 'api'>,
  userId: string,
  content: string,
  nonce: string,
): Promise<boolean> {
  try {
    await api.direct(userId, { content }, nonce);
    return true;
  } catch (error) {
    if (!hasCode(error, ...CLOSED_DMS)) throw error;
    await changePreferences(manager.store, userId, { dmReminders: 'refused' });
    return false;
  }
}

export async function channelReminder(
  { api }: Services,
  guildId: string,
  event: MatchEvent,
  language: Language,
  dmsClosed: boolean,
): Promise<Message | undefined> {
  if (await api.hasLeft(guildId, remindedId(event)))
    return isBetweenPeople(event.match) ? absenceMessage(event, language) : undefined;
  const reminder = reminderMessage(event, language);
  return { ...reminder, content: lines(reminder.content, dmsClosed && `-# ${say(language, 'clock-dms-closed')}`) };
}

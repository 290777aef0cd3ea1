import { LRUCache } from 'lru-cache';
import { say } from '../../i18n/text.js';
import { noteMembership, noteUseWithoutBot } from '../../manager/channel/removal.js';
import { KEPT_AFTER_REMOVAL } from '../../manager/channel/settings.js';
import { DAY } from '../../manager/time.js';
import { inviteUrl } from '../messages/invite.js';
import type { Request } from './request.js';

const TOLD_AGAIN_AFTER = 7 * DAY;

/** A server can install the commands alone. The gateway then never lists it, as if it had removed the bot. */
export function lacksBotUser({ interaction }: Request): boolean {
  return !interaction.client.guilds.cache.has(interaction.guildId);
}

/** Call it before the request stores anything, so that a deletion that is under way stops first. */
export async function keepServer(request: Request): Promise<void> {
  const { manager, place } = request;
  await noteUseWithoutBot(manager.store, place.guildId, manager.now());
  // The bot user may have joined meanwhile, and no later event would undo the mark.
  if (!lacksBotUser(request)) await noteMembership(manager.store, place.guildId, true, manager.now());
}

/** Tells each member in private what needs the bot user: once a week, or after a restart. */
export class BotUserNotices {
  readonly #toldAt = new LRUCache<string, number>({ max: 10_000 });

  async tell({ interaction, manager, place, player, reply, language, log }: Request): Promise<void> {
    const key = `${place.guildId}/${player.id}`;
    if ((this.#toldAt.get(key) ?? Number.NEGATIVE_INFINITY) > manager.now() - TOLD_AGAIN_AFTER) return;
    this.#toldAt.set(key, manager.now());
    const link = `${inviteUrl(interaction.applicationId)}&guild_id=${place.guildId}`;
    await reply
      .privately({ content: say(language, 'server-no-bot-user', { link, days: KEPT_AFTER_REMOVAL / DAY }) })
      .catch((err: unknown) => log.warn({ err }, 'A member was not told of the missing bot user'));
  }
}

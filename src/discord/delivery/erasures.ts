import pTimeout from 'p-timeout';
import type { Place } from '../../manager/channel/record.js';
import { serverSettings } from '../../manager/channel/settings.js';
import type { Saved } from '../../manager/manager.js';
import { findMatch } from '../../manager/match/find.js';
import { anonymise } from '../../manager/members/erasure/anonymise.js';
import { type Erased, erase } from '../../manager/members/erasure/erase.js';
import { ERASURES } from '../../manager/members/erasure/record.js';
import { RENAMES, type Rename, titleWithout } from '../../manager/members/erasure/threads.js';
import { NOBODY } from '../../manager/members/players.js';
import type { Duty } from '../../manager/scheduler/scheduler.js';
import type { Id } from '../../store/record.js';
import { ifReadable } from '../../store/transaction.js';
import { publicLanguage } from '../messages/position.js';
import { threadName } from '../messages/thread.js';
import type { Announcer } from './announcer.js';
import type { Services } from './bot-api.js';
import type { Computers } from './computers.js';
import { isPermanent } from './errors.js';

type Host = Services & { readonly announcer: Announcer; readonly computers: Computers };

/** Takes an erasure to its end. `onErased` does not wait for Discord to take the resignations. */
export function erasureDuty(host: Host, onErased?: (erased: Erased) => Promise<unknown>): Duty {
  const { manager, announcer, computers, log } = host;

  async function attend([key = '']: Id, _lostBy: number, stop: AbortSignal): Promise<void> {
    const announcements: Promise<unknown>[] = [];
    const onSaved = (saved: Saved): void => {
      announcements.push(announcer.announce(saved).then(() => void computers.playIfDue(saved)));
    };
    const anonymiseUnderWay = (): void => {
      for (const event of announcer.eventsUnderWay()) anonymise(event, key);
    };
    try {
      anonymiseUnderWay();
      const erased = await erase(manager, key, { onSaved, stop });
      anonymiseUnderWay();
      if (!erased) return;
      if (erased.unreadable.length > 0) {
        const advice = `mend them, or remove them with tourelle erase ${key} --damaged`;
        log.error({ keys: erased.unreadable }, `Records that cannot be read still name an erased member: ${advice}`);
      }
      if (!erased.purged) log.info('After an erasure, the store’s file will be rewritten at the next start');
      await onErased?.(erased);
    } finally {
      await Promise.all(announcements);
    }
  }
  return { collection: ERASURES, long: true, attend };
}

/** Takes erased members out of the title of a thread, if the bot opened it. */
export function renameDuty(services: Services, botId: () => string | undefined): Duty {
  const { manager, api, log } = services;

  /** A title that is made anew also loses a name that the member has since changed. */
  async function newTitle({ guildId, channelId }: Place, rename: Rename, title: string): Promise<string> {
    const game = manager.games.all.find(({ id }) => id === rename.match?.game);
    if (!rename.match || !game) return titleWithout(rename, channelId, title);
    const match = await ifReadable(findMatch(manager, guildId, rename.match.id), undefined);
    const language = publicLanguage(await serverSettings(manager.store, guildId), rename.match.language);
    return threadName(game, match?.players ?? [NOBODY], language);
  }

  async function renameThread(place: Place, rename: Rename): Promise<void> {
    const thread = await api.thread(place.channelId);
    if (!thread || thread.owner_id !== botId()) return;
    const title = await newTitle(place, rename, thread.name);
    if (title !== thread.name) await api.renameThread(thread, title);
  }

  async function attend(id: Id, _lostBy: number, signal: AbortSignal): Promise<void> {
    const [guildId = '', channelId = ''] = id;
    const rename = await manager.store.get(RENAMES, id);
    if (!rename) return;
    try {
      // Discord can make a rename wait for minutes, which must not hold up a stop.
      await pTimeout(renameThread({ guildId, channelId }, rename), { milliseconds: Number.POSITIVE_INFINITY, signal });
    } catch (err) {
      if (!isPermanent(err)) throw err;
      log.warn({ err, guildId, channelId }, 'If this is a thread, its title may still name an erased member');
    }
    await manager.store.transact(async (transaction) => {
      if ((await transaction.get(RENAMES, id))?.id === rename.id) transaction.delete(RENAMES, id);
    });
  }
  return { collection: RENAMES, long: true, attend };
}

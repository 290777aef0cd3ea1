import { RESTJSONErrorCodes as Code, RateLimitError } from 'discord.js';
import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import { CHANNELS, idOfPlace, type Place } from '../../manager/channel/record.js';
import { serverSettings } from '../../manager/channel/settings.js';
import { awaitThread, giveUpThread, startInThread } from '../../manager/lobby/due.js';
import { playersOf } from '../../manager/lobby/lobbies.js';
import type { ThreadSite } from '../../manager/lobby/record.js';
import { LOBBIES, type Lobby, type NoThread } from '../../manager/lobby/record.js';
import type { Manager } from '../../manager/manager.js';
import { askForRename } from '../../manager/members/erasure/threads.js';
import type { Player } from '../../manager/members/players.js';
import type { Step } from '../../manager/step.js';
import { KeyedQueues } from '../../queues.js';
import type { Game } from '../../sdk/contract.js';
import { publicLanguage } from '../messages/position.js';
import { threadName } from '../messages/thread.js';
import type { Announcer } from './announcer.js';
import type { BotApi, Services } from './bot-api.js';
import type { Computers } from './computers.js';
import type { Caller } from './delivery.js';
import { hasCode, isFiltered, isPermanent } from './errors.js';

type Host = Services & { readonly announcer: Announcer; readonly computers: Computers };

/** A slow try can outlast its lease, and Discord would open a second thread. */
const lobbies = new KeyedQueues();

/**
 * Opens the thread of a lobby that is ready, and starts its match there. If Discord is not willing yet, the scheduler
 * tries again, and this gives when. `caller` gives the interaction if its member is still waiting for the outcome.
 */
export function openThreadFor(
  host: Host,
  { id, place }: Lobby,
  caller: () => Caller | undefined = () => undefined,
): Promise<number | undefined> {
  const { manager, api, announcer, computers, log } = host;
  const take = async <Value>(step: Step<Value>): Promise<Value | undefined> => {
    const result = await manager.act(place, step);
    if (!result.ok) return undefined;
    const inThread = result.value.others.map((saved) =>
      announcer.announce(saved).then(() => computers.playIfDue(saved)),
    );
    const told = result.value.entries.length > 0 && announcer.announce(result.value, caller());
    await Promise.all([told, ...inThread]);
    if (result.value.match?.id === id) await computers.playIfDue(result.value);
    return result.value.value;
  };
  return lobbies.run(id, async () => {
    const lobby = await manager.store.get(LOBBIES, [place.guildId, id]);
    if (!lobby?.starting) return undefined;
    const language = publicLanguage(await serverSettings(manager.store, place.guildId), lobby.language);
    const game = manager.games.get(lobby.game);
    let threadId: string;
    try {
      threadId = await openNamedThread(
        api,
        lobby.starting,
        threadName(game, playersOf(lobby), language),
        game,
        language,
      );
    } catch (err) {
      log.warn({ err, ...place }, 'A thread could not be opened');
      if (isPermanent(err)) return take(giveUpThread(id, reasonOf(err, lobby)));
      return take(awaitThread(id, err instanceof RateLimitError ? err.retryAfter : undefined));
    }
    await take(startInThread(id, threadId, !caller()));
    await unnameIfUnused(manager, { ...place, channelId: threadId }, playersOf(lobby));
    return undefined;
  });
}

/** If a filter refuses the name, which holds names that members chose, the thread is named after the game. */
export function openNamedThread(
  api: BotApi,
  site: ThreadSite,
  name: string,
  game: Game,
  language: Language,
): Promise<string> {
  const open = (title: string): Promise<string> =>
    api.openThread(site, title, { content: say(language, 'thread-first-post') });
  return open(name).catch((error: unknown) => {
    if (!isFiltered(error)) throw error;
    return open(game.words.title(language));
  });
}

/** A match can be called off while its thread is being opened, as by an erasure, and no record would then lead to that title. */
export function unnameIfUnused(manager: Manager, thread: Place, players: readonly Player[]): Promise<void> {
  return manager.store.transact(async (transaction) => {
    if (await transaction.get(CHANNELS, idOfPlace(thread))) return;
    for (const player of players) await askForRename(transaction, thread, player, manager.now());
  });
}

function reasonOf(error: unknown, { starting }: Lobby): NoThread {
  if (hasCode(error, Code.MissingPermissions, Code.MissingAccess))
    return starting?.kind === 'forum' ? 'forum-permission' : 'permission';
  return hasCode(error, Code.MaximumActiveThreads) ? 'too-many' : 'not-here';
}

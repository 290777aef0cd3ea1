import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Log } from '../../log.js';
import { accept } from '../../result.js';
import { StoreError } from '../../store/errors.js';
import type { Collection } from '../../store/record.js';
import { ifReadable } from '../../store/transaction.js';
import type { Place } from '../channel/record.js';
import { lobbyIn } from '../lobby/lobbies.js';
import { LOBBIES } from '../lobby/record.js';
import type { Manager } from '../manager.js';
import { MATCHES, PLAYING } from '../match/record.js';
import type { StepContext } from '../step.js';
import { reviewLobby, reviewMatch } from './steps.js';

/** The ids of the games that were loaded at the last start, so that most starts need not look at any match. */
export const LOADED_GAMES: Collection<string[]> = { name: 'loaded', format: 1, schema: z.array(z.string()) };
const ID = ['games'];

/** At a start with other games than the last: suspends and restores what that calls for. The scheduler tells the players. */
export async function noteLoadedGames(manager: Manager, ids: readonly string[], log: Log): Promise<void> {
  const { store, games } = manager;
  const loaded = ids.toSorted();
  if (isDeepStrictEqual(loaded, (await ifReadable(store.get(LOADED_GAMES, ID), undefined)) ?? [])) return;

  const needsReview = ({ game, suspended }: { game: string; suspended?: unknown }): boolean =>
    games.has(game) === (suspended !== undefined);
  const review = (place: Place, work: (context: StepContext) => unknown): Promise<unknown> =>
    manager
      .act(place, async (context) => accept(await work(context)))
      .catch((err: unknown) => {
        if (err instanceof StoreError) throw err;
        log.error({ err, ...place }, 'A match or a challenge could not be suspended or restored');
      });

  for await (const [, ...id] of store.indexed(PLAYING)) {
    const found = await ifReadable(store.get(MATCHES, id), undefined);
    if (found && needsReview(found))
      await review(found.place, (context) => context.match && reviewMatch(context, context.match));
  }
  for await (const { data: found } of store.list(LOBBIES, [])) {
    if (!needsReview(found)) continue;
    await review(found.place, async (context) => {
      const lobby = await lobbyIn(context, found.id);
      return lobby && reviewLobby(context, lobby);
    });
  }
  // Last, so that a sweep that is cut short is made again.
  await store.transact(async (transaction) => transaction.put(LOADED_GAMES, ID, loaded));
}

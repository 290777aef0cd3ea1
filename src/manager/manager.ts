import type { Game } from '../games/game.js';
import { accept, type Result, refuse } from '../result.js';
import type { Store } from '../store/store.js';
import type { Language } from '../text/catalogue.js';
import { Queues } from './queues.js';
import { type News, type Notice, type Place, TABLES, type Table } from './records.js';
import type { Refusal } from './refusal.js';
import { newId, type Step } from './sitting.js';

/** How long whoever saved a notice has to announce it before it counts as lost in a crash. */
export const ANNOUNCE_LEASE_MS = 30_000;
const REMEMBERED_REQUESTS = 8;

/** The interaction behind a step. */
export interface Cause {
  readonly requestId: string;
  /** The server's language, which news is written in. */
  readonly language: Language;
}

/** A step that has been saved, and what the channel has yet to be told. */
export interface Saved<Value> {
  readonly value: Value;
  readonly place: Place;
  readonly table: Table;
  readonly notices: readonly Notice[];
}

/** The one entrance to a channel's record: queue, load, ask, save. Nothing stays in memory between steps. */
export class Manager {
  readonly #queues = new Queues();

  constructor(
    readonly store: Store,
    readonly games: readonly Game[],
    readonly now: () => number = Date.now,
  ) {}

  game(id: string): Game {
    const game = this.games.find((candidate) => candidate.id === id);
    if (!game) throw new Error(`This release has no game called ${id}`);
    return game;
  }

  async table({ guildId, channelId }: Place): Promise<Table> {
    return (await this.store.get(TABLES, [guildId, channelId])) ?? emptyTable();
  }

  act<Value>(place: Place, step: Step<Value>, cause?: Cause): Promise<Result<Saved<Value>, Refusal>> {
    const id = [place.guildId, place.channelId];
    return this.#queues.run(place.channelId, () =>
      this.store.transact(async (transaction) => {
        const table = (await transaction.get(TABLES, id)) ?? emptyTable();
        if (cause) {
          if (table.requests.includes(cause.requestId)) return refuse({ why: 'already-done' });
          table.requests = [...table.requests, cause.requestId].slice(-REMEMBERED_REQUESTS);
          table.language = cause.language;
        }
        const now = this.now();
        const notices: Notice[] = [];
        const tell = (news: News): void => void notices.push({ id: newId(), dueAt: now + ANNOUNCE_LEASE_MS, news });
        const result = await step({ place, table, transaction, now, tell, game: (name) => this.game(name) });
        if (!result.ok) {
          transaction.rollBack();
          return result;
        }
        table.outbox.push(...notices);
        transaction.put(TABLES, id, table);
        return accept({ value: result.value, place, table, notices });
      }),
    );
  }
}

function emptyTable(): Table {
  return { language: 'en', outbox: [], requests: [] };
}

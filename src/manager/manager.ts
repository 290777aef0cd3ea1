import type { Language } from '../i18n/catalogue.js';
import { KeyedQueues } from '../queues.js';
import { accept, type Result, refuse } from '../result.js';
import type { Game } from '../sdk/contract.js';
import type { Store } from '../store/store.js';
import { ifReadable, type Transaction } from '../store/transaction.js';
import { changeReach, saveTable } from './channel/access.js';
import { DEFAULT_SERVER, SERVERS, type ServerSettings } from './channel/settings.js';
import { type News, type Notice, type Place, type Reach, TABLES, type Table } from './match/record.js';
import { ANNOUNCE_LEASE_MS } from './outbox/outbox.js';
import type { Refusal } from './refusal.js';
import { newId, type Step } from './step.js';

const REMEMBERED_REQUESTS = 8;

/** The interaction behind a step, and what it says of its channel. */
export interface Cause {
  readonly requestId: string;
  /** The server's language in Discord. */
  readonly language: Language;
  readonly reach: Reach;
}

/** A step that has been saved, and what the channel has yet to be told. */
export interface Saved<Value = unknown> {
  readonly value: Value;
  readonly place: Place;
  readonly table: Table;
  readonly settings: ServerSettings;
  readonly notices: readonly Notice[];
}

/** The one entrance to a channel's record: queue, load, ask, save. Nothing stays in memory between steps. */
export class Manager {
  readonly #queues = new KeyedQueues();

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

  /** Only a step with a cause makes a record for a channel that has none. */
  act<Value>(place: Place, step: Step<Value>, cause?: Cause): Promise<Result<Saved<Value>, Refusal>> {
    const id = [place.guildId, place.channelId];
    return this.#queues.run(place.channelId, () =>
      this.store.transact(async (transaction) => {
        const [stored, settings] = await Promise.all([
          transaction.get(TABLES, id),
          settingsIn(transaction, place, cause),
        ]);
        if (!stored && !cause) return refuse({ why: 'no-game' });
        const table = stored ?? emptyTable();
        const now = this.now();
        if (cause) {
          if (table.requests.includes(cause.requestId)) return refuse({ why: 'already-done' });
          table.requests = [...table.requests, cause.requestId].slice(-REMEMBERED_REQUESTS);
          table.language = cause.language;
          changeReach(table, cause.reach, now);
        }
        const notices: Notice[] = [];
        const tell = (news: News): void => {
          if (table.owner) return;
          const notice = { id: newId(), dueAt: now + ANNOUNCE_LEASE_MS, tries: 0, news };
          notices.push(notice);
          // A reminder is better lost in a crash than sent twice.
          if (news.event !== 'reminder') table.outbox.push(notice);
        };
        const result = await step({
          place,
          table,
          settings,
          transaction,
          now,
          notices,
          tell,
          game: (name) => this.game(name),
        });
        if (!result.ok) {
          transaction.rollBack();
          return result;
        }
        saveTable(transaction, id, table);
        return accept({ value: result.value, place, table, settings, notices });
      }),
    );
  }
}

function emptyTable(): Table {
  return { language: 'en', reach: 'full', outbox: [], requests: [] };
}

/** Also records the server, so that its removal is noticed even if it happens while the bot is down. */
async function settingsIn(transaction: Transaction, { guildId }: Place, cause?: Cause): Promise<ServerSettings> {
  const stored = await ifReadable(transaction.get(SERVERS, [guildId]), DEFAULT_SERVER);
  if (!stored && cause) transaction.put(SERVERS, [guildId], DEFAULT_SERVER);
  return stored ?? DEFAULT_SERVER;
}

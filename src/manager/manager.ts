import type { Language } from '../i18n/catalogue.js';
import { KeyedQueues } from '../queues.js';
import { accept, type Result, refuse } from '../result.js';
import type { Game } from '../sdk/contract.js';
import type { Store } from '../store/store.js';
import type { Transaction } from '../store/transaction.js';
import { changeAccess } from './channel/access.js';
import type { ChannelAccess, Place } from './channel/record.js';
import { type ChannelState, loadChannel, saveChannel } from './channel/state.js';
import { Games } from './games.js';
import type { Match } from './match/record.js';
import { type Opening, startMatch } from './match/start.js';
import { addToOutbox, type OutboxEntry } from './outbox/outbox.js';
import type { Refusal } from './refusal.js';
import { LEASE_MS } from './scheduler/lease.js';
import { type Step, type StepContext, whyTaken } from './step.js';

const REMEMBERED_REQUESTS = 8;

/** The interaction behind a step, and what it says of its channel. */
export interface Cause {
  readonly requestId: string;
  /** The server's language in Discord. */
  readonly language: Language;
  readonly access: ChannelAccess;
}

/** A channel as a step has saved it, and what it has yet to be told. */
export interface Saved<Value = unknown> extends ChannelState {
  readonly value: Value;
  readonly entries: readonly OutboxEntry[];
}

/** The one entrance to a channel and its match: queue, load, ask, save. Nothing stays in memory between steps. */
export class Manager {
  readonly games: Games;
  readonly #channels = new KeyedQueues();

  constructor(
    readonly store: Store,
    games: readonly Game[],
    readonly now: () => number = Date.now,
  ) {
    this.games = new Games(games);
  }

  read(place: Place): Promise<ChannelState> {
    return loadChannel(this.store, place);
  }

  /** The caller announces the step's events. Only a step with a cause makes a record for a channel that has none. */
  act<Value>(place: Place, step: Step<Value>, cause?: Cause): Promise<Result<Saved<Value>, Refusal>> {
    return this.#save(place, LEASE_MS, async (context) => {
      const { channel, stored, now } = context;
      if (!cause) return stored.channel ? step(context) : refuse({ why: 'no-game' });
      if (channel.requests.includes(cause.requestId)) return refuse({ why: 'already-done' });
      channel.requests = [...channel.requests, cause.requestId].slice(-REMEMBERED_REQUESTS);
      channel.language = cause.language;
      changeAccess(context, cause.access, now);
      return step(context);
    });
  }

  /** Starts a match with no interaction. Its first board is due at once, so the scheduler posts it. */
  startMatch(place: Place, opening: Opening, language?: Language): Promise<Result<Saved<Match>, Refusal>> {
    return this.#save(place, 0, async (context) => {
      context.channel.language = language ?? context.channel.language;
      const taken = whyTaken(context);
      return taken ? refuse(taken) : accept(startMatch(context, opening));
    });
  }

  /** Behind the channel's other steps, with which it would otherwise clash and run again. */
  transactIn<Value>({ channelId }: Place, work: (transaction: Transaction) => Promise<Value>): Promise<Value> {
    return this.#channels.run(channelId, () => this.store.transact(work));
  }

  #save<Value>(place: Place, leaseMs: number, step: Step<Value>): Promise<Result<Saved<Value>, Refusal>> {
    return this.transactIn(place, async (transaction) => {
      const state = await loadChannel(transaction, place);
      const context: StepContext = { ...state, transaction, games: this.games, now: this.now(), events: [] };
      const result = await step(context);
      if (!result.ok) {
        transaction.rollBack();
        return result;
      }
      const { channel, match, lobby, events, now } = context;
      saveChannel(transaction, context);
      const entries = channel.owner ? [] : await addToOutbox(transaction, place, events, now + leaseMs);
      return accept({ ...state, match, lobby, value: result.value, entries });
    });
  }
}

import { KeyedQueues } from '../queues.js';
import { accept, type Result, refuse } from '../result.js';
import type { Game } from '../sdk/contract.js';
import type { Store } from '../store/store.js';
import type { Transaction } from '../store/transaction.js';
import { changeAccess } from './channel/access.js';
import type { Place } from './channel/record.js';
import { type ChannelState, loadChannel, saveChannel } from './channel/state.js';
import { Games } from './games.js';
import { noteAbsencesAtStart } from './match/away.js';
import type { Match } from './match/record.js';
import { type Opening, startMatch } from './match/start.js';
import { addToOutbox, type OutboxEntry } from './outbox/outbox.js';
import type { Refusal } from './refusal.js';
import { LEASE_MS } from './scheduler/lease.js';
import { type Cause, type Step, type StepContext, whyTaken } from './step.js';
import type { ContestGame } from './tournament/contest-game.js';

const REMEMBERED_REQUESTS = 8;

/** A channel as a step has saved it, and what it has yet to be told. */
export interface SavedChannel extends ChannelState {
  readonly entries: readonly OutboxEntry[];
}

export interface Saved<Value = unknown> extends SavedChannel {
  readonly value: Value;
  /** The other channels that the step opened. */
  readonly others: readonly SavedChannel[];
}

/** The one entrance to a channel and its match: queue, load, ask, save. Nothing stays in memory between steps. */
export class Manager {
  readonly games: Games;
  readonly #channels = new KeyedQueues();

  constructor(
    readonly store: Store,
    games: readonly Game[],
    readonly now: () => number = Date.now,
    contests: readonly ContestGame[] = [],
  ) {
    this.games = new Games(games, contests);
  }

  read(place: Place): Promise<ChannelState> {
    return loadChannel(this.store, place);
  }

  /** The caller announces the step's events. Only a step with a cause makes a record for a channel that has none. */
  act<Value>(place: Place, step: Step<Value>, cause?: Cause): Promise<Result<Saved<Value>, Refusal>> {
    return this.#save(place, LEASE_MS, cause, async (context) => {
      const { channel, stored, now } = context;
      if (!cause) return stored.channel ? step(context) : refuse({ why: 'no-game' });
      if (channel.requests.includes(cause.requestId)) return refuse({ why: 'already-done' });
      channel.requests = [...channel.requests, cause.requestId].slice(-REMEMBERED_REQUESTS);
      channel.viewers = cause.viewers;
      if (context.match && cause.serverLanguage) context.match.language = cause.serverLanguage;
      changeAccess(context, cause.access, now);
      return step(context);
    });
  }

  /** Starts a match with no interaction. Its first board is due at once, so the scheduler posts it. */
  startMatch(place: Place, opening: Opening): Promise<Result<Saved<Match>, Refusal>> {
    return this.#save(place, 0, undefined, async (context) => {
      const taken = whyTaken(context);
      return taken ? refuse(taken) : accept(startMatch(context, opening));
    });
  }

  /** Behind the channel's other steps, with which it would otherwise clash and run again. */
  transactIn<Value>({ channelId }: Place, work: (transaction: Transaction) => Promise<Value>): Promise<Value> {
    return this.#channels.run(channelId, () => this.store.transact(work));
  }

  /** Gives what a step would come to, and saves nothing. */
  tryOut<Value>(place: Place, step: Step<Value>): Promise<Result<Value, Refusal>> {
    return this.transactIn(place, async (transaction) => {
      const result = await step(await this.#open(transaction, place, []));
      transaction.rollBack();
      return result;
    });
  }

  async #open(transaction: Transaction, place: Place, opened: StepContext[]): Promise<StepContext> {
    const open = async (other: Place): Promise<StepContext> => {
      const context = await this.#open(transaction, other, opened);
      opened.push(context);
      return context;
    };
    return {
      ...(await loadChannel(transaction, place)),
      transaction,
      games: this.games,
      now: this.now(),
      events: [],
      open,
    };
  }

  #save<Value>(
    place: Place,
    leaseMs: number,
    cause: Cause | undefined,
    step: Step<Value>,
  ): Promise<Result<Saved<Value>, Refusal>> {
    return this.transactIn(place, async (transaction) => {
      const opened: StepContext[] = [];
      const save = async (context: StepContext): Promise<SavedChannel> => {
        const { place, channel, settings, stored, match, lobby, events, now } = context;
        await noteAbsencesAtStart(context);
        saveChannel(transaction, context);
        const entries = channel.owner
          ? []
          : await addToOutbox(transaction, place, events, { at: now, dueAt: now + leaseMs });
        return { place, channel, settings, stored, match, lobby, entries };
      };

      const context = { ...(await this.#open(transaction, place, opened)), cause };
      const result = await step(context);
      if (!result.ok) {
        transaction.rollBack();
        return result;
      }
      return accept({ ...(await save(context)), value: result.value, others: await Promise.all(opened.map(save)) });
    });
  }
}

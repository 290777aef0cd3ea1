import { randomBytes } from 'node:crypto';
import { accept, type Result, refuse } from '../result.js';
import type { Game, Seat } from '../sdk/contract.js';
import type { Transaction } from '../store/transaction.js';
import type { ServerSettings } from './channel/settings.js';
import type { Match, News, Notice, Place, Table } from './match/record.js';
import type { Refusal } from './refusal.js';

/** One attempt to change a table. A step edits `table` freely: nothing is saved unless it accepts. */
export interface Sitting {
  readonly place: Place;
  readonly table: Table;
  readonly settings: ServerSettings;
  readonly transaction: Transaction;
  readonly now: number;
  /** What is to be announced once this is saved. */
  readonly notices: Notice[];
  game(id: string): Game;
  /** KeyedQueues news for the channel. */
  tell(news: News): void;
}

export type Step<Value> = (sitting: Sitting) => Promise<Result<Value, Refusal>>;

export interface Seated {
  readonly match: Match;
  readonly seat: Seat;
}

/** The running match and this user's seat in it. */
export function seated(table: Table, userId: string): Result<Seated, Refusal> {
  const { match } = table;
  if (!match) return refuse(vacancy(table));
  const seat = seatOf(match, userId);
  return seat === undefined ? refuse({ why: 'not-your-game' }) : accept({ match, seat });
}

/** Why a table has no running match. */
export function vacancy({ challenge, lastMatchId }: Table): Refusal {
  if (challenge) return { why: 'challenge-waiting', challenge };
  return { why: lastMatchId === undefined ? 'no-game' : 'game-over' };
}

/** The offer that a button answers. */
export interface OfferMark {
  readonly matchId: string;
  readonly turn: number;
}

export function isLapsed({ matchId, turn }: OfferMark, match: Match): boolean {
  return matchId !== match.id || turn !== match.moves.length;
}

export function seatOf({ players }: Pick<Match, 'players'>, userId: string): Seat | undefined {
  const seat = players.findIndex(({ id }) => id === userId);
  return seat < 0 ? undefined : seat;
}

/** A step that only a player of the running match may take. */
export function playerStep<Value>(
  userId: string,
  step: (sitting: Sitting, player: Seated) => Promise<Result<Value, Refusal>>,
): Step<Value> {
  return async (sitting) => {
    const player = seated(sitting.table, userId);
    return player.ok ? step(sitting, player.value) : player;
  };
}

/** Short enough for a component id or a nonce. */
export function newId(): string {
  return randomBytes(8).toString('hex');
}

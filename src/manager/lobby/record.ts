import { z } from 'zod';
import { MAX_SEATS } from '../../sdk/contract.js';
import type { Collection } from '../../store/record.js';
import { terms } from '../match/record.js';
import { seat } from '../match/seats.js';
import { idsOf, type Player, player } from '../members/players.js';
import { lease } from '../scheduler/lease.js';

/** Where a thread can be opened for a match whose channel is taken. */
const threadSite = z.object({ parentId: z.string(), kind: z.enum(['text', 'announcement', 'forum']) });
export type ThreadSite = z.infer<typeof threadSite>;

export const noThread = z.enum([
  'permission',
  'forum-permission',
  'no-bot',
  'private',
  'not-here',
  'too-many',
  'later',
]);
export type NoThread = z.infer<typeof noThread>;

const table = z.object({
  size: z.int().min(2).max(MAX_SEATS),
  /** The author too. They are in the order of joining until the table starts, and then in that of the lot. */
  seated: z.array(player),
  /** A seat is kept for each. */
  invited: z.array(player),
  /** What "Add a computer" seats, if the game has one. */
  computer: player.optional(),
});
export type Table = z.infer<typeof table>;

export function freeSeats({ size, seated, invited }: Table): number {
  return size - seated.length - invited.length;
}

export function includes(players: readonly Player[], userId: string): boolean {
  return players.some(({ id }) => id === userId);
}

/** A challenge or a table that has not started. Its match takes its id. */
export const lobby = terms.extend({
  /** The author of a table. */
  challenger: player,
  /** Absent when anyone may accept, and in a solo game. */
  opponent: player.optional(),
  /** The challenger's. */
  seat,
  table: table.optional(),
  /** It is a table, or was made with no opponent named. Those who wait for it are told when it starts. */
  open: z.boolean().optional(),
  /** Where its thread would go, for when it is started from another channel. */
  site: threadSite.or(noThread).optional(),
  madeAt: z.number().optional(),
  expiresAt: z.number(),
  /** Why its match is to have a thread even if the channel is free. Only one that was `asked` for is waited for. */
  thread: z.enum(['asked', 'setting']).optional(),
  /** While its game is not loaded: how long it had to run, and when to look for the game again. */
  suspended: z.object({ timeLeft: z.number(), checkAt: z.number() }).optional(),
  /** The invitation, and the latest copies of it. */
  messageId: z.string().optional(),
  copyIds: z.array(z.string()).optional(),
  /** Set once everyone is ready, while the match waits for its thread. */
  starting: lease.extend({ ...threadSite.shape, limitedUntil: z.number().optional() }).optional(),
});
export type Lobby = z.infer<typeof lobby>;

/** Everyone who is seated or invited. */
export function membersOf({ challenger, opponent, table }: Lobby): Player[] {
  if (table) return [...table.seated, ...table.invited];
  return opponent ? [challenger, opponent] : [challenger];
}

/** By server and lobby. */
export const LOBBIES: Collection<Lobby> = {
  name: 'lobby',
  format: 1,
  schema: lobby,
  byServer: true,
  wakeAt: ({ expiresAt, starting, suspended }) =>
    suspended?.checkAt ?? Math.min(expiresAt, starting?.dueAt ?? expiresAt),
  people: (data) => idsOf(membersOf(data)),
};

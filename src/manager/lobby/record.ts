import { z } from 'zod';
import type { Collection } from '../../store/record.js';
import { terms } from '../match/record.js';
import { seat } from '../match/seats.js';
import { idsOf, player } from '../members/players.js';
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

/** A challenge that has not started. Its match takes its id. */
export const lobby = terms.extend({
  challenger: player,
  /** Absent when anyone may accept, and in a solo game. */
  opponent: player.optional(),
  /** The challenger's. */
  seat,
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

/** By server and lobby. */
export const LOBBIES: Collection<Lobby> = {
  name: 'lobby',
  format: 1,
  schema: lobby,
  byServer: true,
  wakeAt: ({ expiresAt, starting, suspended }) =>
    suspended?.checkAt ?? Math.min(expiresAt, starting?.dueAt ?? expiresAt),
  people: ({ challenger, opponent }) => idsOf([challenger, opponent]),
};

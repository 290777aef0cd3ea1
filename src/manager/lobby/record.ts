import { z } from 'zod';
import type { Collection } from '../../store/record.js';
import { terms } from '../match/record.js';
import { seat } from '../match/seats.js';
import { idsOf, player } from '../members/players.js';

/** A challenge that has not started. Its match takes its id. */
export const lobby = terms.extend({
  challenger: player,
  /** Absent when anyone may accept. */
  opponent: player.optional(),
  /** The challenger's: 0, unless a rematch swaps sides. */
  seat,
  expiresAt: z.number(),
  /** The invitation. */
  messageId: z.string().optional(),
});
export type Lobby = z.infer<typeof lobby>;

/** By server and lobby. */
export const LOBBIES: Collection<Lobby> = {
  name: 'lobby',
  format: 1,
  schema: lobby,
  byServer: true,
  wakeAt: ({ expiresAt }) => expiresAt,
  people: ({ challenger, opponent }) => idsOf([challenger, opponent]),
};

import { z } from 'zod';

export const player = z.object({
  /** Empty for the computer, and for someone whose data was deleted. */
  id: z.string(),
  name: z.string(),
  username: z.string(),
  /** A name chosen for this match. */
  alias: z.string().optional(),
  /** Only the computer has one. */
  level: z.string().optional(),
});
export type Player = z.infer<typeof player>;

/** Stands for someone who is unknown, or who had their data deleted. */
export const NOBODY: Player = { id: '', name: '???', username: '???' };

export function isPerson({ id }: Player): boolean {
  return id !== '';
}

export function idsOf(players: readonly (Player | undefined)[]): string[] {
  return players.flatMap((someone) => (someone && isPerson(someone) ? [someone.id] : []));
}

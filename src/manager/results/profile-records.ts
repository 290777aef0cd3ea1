import { z } from 'zod';
import type { Collection } from '../../store/record.js';

const count = z.int().nonnegative();

const results = z.object({ wins: count, draws: count, losses: count });
export type Results = z.infer<typeof results>;

export const NO_RESULTS: Results = { wins: 0, draws: 0, losses: 0 };

export function sumOf(all: readonly (Results | undefined)[]): Results {
  const sum = (key: keyof Results): number => all.reduce((total, each) => total + (each?.[key] ?? 0), 0);
  return { wins: sum('wins'), draws: sum('draws'), losses: sum('losses') };
}

export function countOf({ wins, draws, losses }: Results): number {
  return wins + draws + losses;
}

const curve = z.object({
  /** The rated results that it covers. */
  results: count,
  /** `points[n]` is the rating after `n × every` of them. */
  every: z.int().positive(),
  points: z.array(z.number()),
  best: z.number(),
});
export type Curve = z.infer<typeof curve>;

const totals = z.object({
  userId: z.string(),
  /** Against people. The rating itself counts the rated results, including those that left no match behind. */
  unrated: results.optional(),
  computer: results.optional(),
  solo: results.optional(),
  curve: curve.optional(),
});
export type Totals = z.infer<typeof totals>;

/** By server, user and game. */
export const TOTALS: Collection<Totals> = {
  name: 'totals',
  format: 1,
  schema: totals,
  byServer: true,
  people: ({ userId }) => [userId],
};

const headToHead = z.object({
  userIds: z.tuple([z.string(), z.string()]),
  /** By game, as the first of the two fared. */
  games: z.array(results.extend({ game: z.string() })),
});

/** By server and two users, in the order of `pairOf`. It is about both, so the erasure of either deletes it. */
export const HEAD_TO_HEAD: Collection<z.infer<typeof headToHead>> = {
  name: 'head-to-head',
  format: 1,
  schema: headToHead,
  byServer: true,
  people: ({ userIds }) => userIds,
};

export function pairOf(one: string, other: string): [string, string] {
  return one < other ? [one, other] : [other, one];
}

/** Marks the matches of the first release that no profile counts yet: by server, the time of the ending, and match. */
export const UNCOUNTED: Collection<true> = { name: 'uncounted', format: 1, schema: z.literal(true), byServer: true };

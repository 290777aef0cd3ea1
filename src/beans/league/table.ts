// Who meets whom in a league, and how they stand. Entrants are known by their number, from 0.

export const MAX_LEAGUE_ENTRANTS = 64;
export const POINTS = { win: 1, draw: 0.5 } as const;

export interface LeagueMatch {
  /** Which of the league's seeds it is played on, from 0. */
  readonly round: number;
  /** In the order of their seats. */
  readonly sides: readonly [number, number];
}

export interface LeagueResult extends LeagueMatch {
  /** By seat. */
  readonly scores: readonly [number, number];
  /** By seat. A side that forfeits loses whatever the scores, so both may lose. */
  readonly forfeits?: readonly [boolean, boolean] | undefined;
}

export interface Standing {
  readonly entrant: number;
  /** From 1. Equals share one. */
  readonly place: number;
  readonly points: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  readonly beans: number;
  readonly beansAgainst: number;
}

export type Outcome = 'won' | 'drawn' | 'lost';

/** Every pair from both sides, on each seed. The two matches of a pair on one seed follow each other. */
export function leagueMatches(entrants: number, seeds = 1): LeagueMatch[] {
  const matches: LeagueMatch[] = [];
  for (let round = 0; round < seeds; round++) {
    for (let one = 0; one < entrants; one++) {
      for (let other = one + 1; other < entrants; other++) {
        matches.push({ round, sides: [one, other] }, { round, sides: [other, one] });
      }
    }
  }
  return matches;
}

export function outcomeOf({ scores, forfeits }: Pick<LeagueResult, 'scores' | 'forfeits'>, seat: 0 | 1): Outcome {
  const rival = seat === 0 ? 1 : 0;
  if (forfeits?.[seat]) return 'lost';
  if (forfeits?.[rival] || scores[seat] > scores[rival]) return 'won';
  return scores[seat] === scores[rival] ? 'drawn' : 'lost';
}

/** Best first: by points, then by beans scored. The results may be any part of the league, in any order. */
export function leagueStandings(entrants: number, results: Iterable<LeagueResult>): Standing[] {
  const tallies = Array.from({ length: entrants }, () => ({ won: 0, drawn: 0, lost: 0, beans: 0, beansAgainst: 0 }));
  for (const result of results) {
    for (const seat of [0, 1] as const) {
      const tally = tallies[result.sides[seat]];
      if (!tally) throw new RangeError(`A league of ${entrants} has no entrant ${result.sides[seat]}`);
      tally[outcomeOf(result, seat)]++;
      tally.beans += result.scores[seat];
      tally.beansAgainst += result.scores[seat === 0 ? 1 : 0];
    }
  }
  const rows = tallies.map((tally, entrant) => ({
    entrant,
    points: tally.won * POINTS.win + tally.drawn * POINTS.draw,
    ...tally,
  }));
  type Row = (typeof rows)[number];
  const bestFirst = (one: Row, other: Row): number => other.points - one.points || other.beans - one.beans;
  return rows
    .toSorted(bestFirst)
    .map((row) => ({ place: 1 + rows.filter((other) => bestFirst(other, row) < 0).length, ...row }));
}

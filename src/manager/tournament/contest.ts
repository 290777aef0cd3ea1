import type { StepContext } from '../step.js';
import { nextPairings } from './formats/index.js';
import { meeting } from './formats/pairing.js';
import type { Tournament } from './record.js';

/** A member may have removed their program since they joined. */
export async function keepThoseWithPrograms(
  { games, transaction }: StepContext,
  tournament: Tournament,
): Promise<void> {
  const { contest, entrants } = tournament;
  if (!contest) return;
  const game = games.contest(tournament.game);
  const ready = await Promise.all(entrants.map(({ player }) => game.hasProgram(transaction, tournament, player.id)));
  tournament.entrants = entrants.filter((_, index) => ready[index]);
  contest.leftOut = entrants.length - tournament.entrants.length;
}

export function beginContest({ games, transaction, now }: StepContext, tournament: Tournament): Promise<void> {
  tournament.pairings = nextPairings(tournament);
  return games.contest(tournament.game).freeze(transaction, tournament, now);
}

/** Those already played too, or the moment of a withdrawal would favour some of the others. */
export function forfeitAll(tournament: Tournament, seed: number): void {
  tournament.pairings = tournament.pairings.map((pairing) => {
    const { round, slot, first, second = first } = pairing;
    return first === seed || second === seed ? meeting(tournament, { round, slot }, first, second) : pairing;
  });
}

/** Everyone plays a round on the same map. It starts with a letter, so that a spreadsheet leaves it as it is. */
export function seedOfRound({ contest }: Tournament, round: number): string {
  return `r${round}-${contest?.secret}`;
}

/** Whether it started, and has since ended or been cancelled. Its seeds are then public. */
export function isEndedContest({ contest, endedAt, pairings }: Tournament): boolean {
  return contest !== undefined && endedAt !== undefined && pairings.length > 0;
}

/** Safe on any file system and in any shell, and no two alike. The game's own ending goes after it. */
export function entryName({ entrants }: Tournament, seed: number): string {
  const account = entrants[seed]?.player.username.replace(/[^a-zA-Z0-9_]/g, '').slice(0, 32);
  return [String(seed + 1).padStart(2, '0'), account].filter(Boolean).join('-');
}

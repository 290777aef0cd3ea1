import { awardTrophy, type Trophy } from '../results/trophies.js';
import type { StepContext } from '../step.js';
import { standingsOf, winnersOf } from './formats/index.js';
import type { Progress, Tournament } from './record.js';

/** Second of two is last, and in a knockout only a finalist is second. */
function runnersUpOf(progress: Progress): number[] {
  const { format, entrants, pairings } = progress;
  if (entrants.length < 3) return [];
  const final = pairings.at(-1);
  return standingsOf(progress)
    .filter(({ seed, place, points }) => place === 2 && points > 0 && !entrants[seed]?.withdrawn)
    .map(({ seed }) => seed)
    .filter((seed) => format !== 'knockout' || seed === final?.first || seed === final?.second);
}

export async function awardTrophies({ transaction, channel, now }: StepContext, tournament: Tournament): Promise<void> {
  const { id, game, name, place, entrants } = tournament;
  const shared = { id, game, name, place, entrants: entrants.length, at: now, wasPublic: !channel.viewers };
  const award = async (seeds: readonly number[], rank: Trophy['rank']): Promise<void> => {
    for (const [seed, { player }] of entrants.entries())
      if (seeds.includes(seed)) await awardTrophy(transaction, player, { ...shared, rank });
  };
  const winners = winnersOf(tournament);
  await award(winners, 1);
  if (winners.length > 0) await award(runnersUpOf(tournament), 2);
}

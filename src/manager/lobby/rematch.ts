import { accept, type Result, refuse } from '../../result.js';
import type { Manager } from '../manager.js';
import { findMatch } from '../match/find.js';
import { seatOf } from '../match/seats.js';
import { isPerson, type Player } from '../members/players.js';
import type { Refusal } from '../refusal.js';
import type { Proposal } from './challenges.js';

/** A lobby seats two at most. */
export function hasRematch({ players }: { readonly players: readonly Player[] }): boolean {
  return players.length <= 2;
}

/** The same game again, with the sides swapped. */
export async function findRematch(
  manager: Manager,
  guildId: string,
  matchId: string,
  player: Player,
): Promise<Result<Proposal, Refusal>> {
  const match = await findMatch(manager, guildId, matchId);
  const seat = match?.ending && hasRematch(match) ? seatOf(match, player.id) : undefined;
  if (!match || seat === undefined) return refuse({ why: 'not-your-rematch' });
  const { game, imported, pace, players } = match;
  const options = manager.games.of(match).rules.rematchOptions?.(match.options) ?? match.options;
  const opponent = players[1 - seat];
  if (opponent && !isPerson(opponent) && !opponent.level) return refuse({ why: 'opponent-gone' });
  const challenger = { ...player, alias: players[seat]?.alias };
  return accept({
    game,
    options,
    imported,
    pace,
    challenger,
    opponent,
    rematchOf: match.id,
    seat: opponent ? 1 - seat : 0,
  });
}

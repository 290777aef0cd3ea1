import { accept, type Result, refuse } from '../../result.js';
import type { Manager } from '../manager.js';
import { findMatch } from '../match/find.js';
import { seatOf } from '../match/seats.js';
import { isPerson, type Player } from '../members/players.js';
import type { Refusal } from '../refusal.js';
import type { Proposal } from './challenges.js';

/** The same game again, with the sides swapped. For three or more, it is a table that keeps a seat for each. */
export async function findRematch(
  manager: Manager,
  guildId: string,
  matchId: string,
  player: Player,
): Promise<Result<Proposal, Refusal>> {
  const match = await findMatch(manager, guildId, matchId);
  if (!match) return refuse({ why: 'not-kept' });
  const seat = match.ending ? seatOf(match, player.id) : undefined;
  if (seat === undefined) return refuse({ why: 'not-your-rematch' });
  const { game, imported, pace, players } = match;
  const options = manager.games.of(match).rules.rematchOptions?.(match.options) ?? match.options;
  const challenger = { ...player, alias: players[seat]?.alias };
  if (players.length > 2) {
    const computers = players.filter(({ level }) => level !== undefined);
    const invited = players.filter((each) => isPerson(each) && each.id !== player.id);
    const table = { size: players.length, seated: [challenger, ...computers], invited, computer: computers[0] };
    return accept({ game, options, imported, pace, challenger, table, rematchOf: match.id });
  }
  const opponent = players[1 - seat];
  if (opponent && !isPerson(opponent) && !opponent.level) return refuse({ why: 'opponent-gone' });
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

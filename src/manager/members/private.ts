import { accept } from '../../result.js';
import type { Game } from '../../sdk/contract.js';
import { ifReadable } from '../../store/transaction.js';
import { dailyPlace, practicePlace } from '../channel/private-places.js';
import type { Place } from '../channel/record.js';
import { CHANNELS, idOfPlace } from '../channel/record.js';
import type { Proposal } from '../lobby/challenges.js';
import { playersOf } from '../lobby/lobbies.js';
import { drawSeats } from '../lobby/tables.js';
import type { Manager } from '../manager.js';
import { findMatch } from '../match/find.js';
import { movesBy } from '../match/play.js';
import type { Match } from '../match/record.js';
import { MATCHES } from '../match/record.js';
import { seatOf } from '../match/seats.js';
import { startMatch } from '../match/start.js';
import type { SeatView } from '../match/view.js';
import { seatView } from '../match/view.js';
import type { Step, StepContext } from '../step.js';
import { dayOf, HOUR } from '../time.js';

/** Whether its member is in the middle of it, and so may mean it by a command typed anywhere. */
export function isAtHand({ day, movedAt }: Match, now: number): boolean {
  return day === dayOf(now) || now - movedAt < HOUR;
}

/** A member's running private matches, the one last played first. A daily attempt from an earlier round soon lapses. */
export async function privateMatches(
  manager: Manager,
  guildId: string,
  userId: string,
  games: readonly Game[] = manager.games.all,
): Promise<Match[]> {
  const places = games.flatMap(({ id, daily }) => [
    ...(daily ? [dailyPlace(guildId, id, userId)] : []),
    practicePlace(guildId, id, userId),
  ]);
  const matchIn = async (place: Place): Promise<Match | undefined> => {
    const channel = await manager.store.get(CHANNELS, idOfPlace(place));
    return findMatch(manager, guildId, channel?.matchId);
  };
  const found = await Promise.all(places.map((place) => ifReadable(matchIn(place), undefined)));
  return found
    .filter((match) => match !== undefined)
    .filter((match) => !match.ending && (match.practice || isAtHand(match, manager.now())))
    .sort((one, other) => other.movedAt - one.movedAt);
}

/** The private match that a member is in the middle of. */
export async function findPrivate(manager: Manager, guildId: string, userId: string): Promise<Match | undefined> {
  return (await privateMatches(manager, guildId, userId)).find((match) => isAtHand(match, manager.now()));
}

export interface Practice {
  readonly own: SeatView;
  readonly reopened: boolean;
}

/** Starts a practice match, or reopens the one under way. One that its member has not moved in gives way. */
export function openPractice(proposal: Proposal): Step<Practice> {
  return async (context) => {
    const { channel, match, transaction, place, games } = context;
    const { game, options, imported, challenger, opponent, table, seat = 0 } = proposal;
    if (match) {
      const ownSeat = seatOf(match, challenger.id) ?? 0;
      if (movesBy(match, ownSeat) > 0) return accept({ own: seatView(games, match, ownSeat), reopened: true });
      transaction.delete(MATCHES, [place.guildId, match.id]);
    }
    await forgetFalseStart(context);
    channel.owner = challenger.id;
    const players = playersOf({ challenger, opponent, seat, table: table && drawSeats(table) });
    const started = startMatch(context, { game, options, imported, players, pace: 'none', practice: true });
    return accept({ own: seatView(games, started, seatOf(started, challenger.id) ?? 0), reopened: false });
  };
}

/** A match that was given up at once is not worth keeping, and a member could make any number of them. */
async function forgetFalseStart({ channel, transaction, place }: StepContext): Promise<void> {
  const id = [place.guildId, channel.lastMatchId ?? ''];
  const last = await ifReadable(transaction.get(MATCHES, id), undefined);
  if (last && Math.min(...last.turns) < 2) transaction.delete(MATCHES, id);
}

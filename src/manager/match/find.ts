import { accept, type Result, refuse } from '../../result.js';
import { replay } from '../../sdk/replay.js';
import { ifReadable } from '../../store/transaction.js';
import type { Proposal } from '../lobby/challenges.js';
import type { Manager } from '../manager.js';
import { isPerson, type Player } from '../members/players.js';
import type { Refusal } from '../refusal.js';
import { isSound } from '../soundness.js';
import { seated, seatOf } from '../step.js';
import { ARCHIVE, type Challenge, type Match, type Place, type Reach, type Snapshot, TABLES } from './record.js';
import { asSeenBy, type Hand, handOf, snapshotOf } from './view.js';

export async function findHand(manager: Manager, place: Place, userId: string): Promise<Result<Hand, Refusal>> {
  const player = seated(await manager.table(place), userId);
  if (!player.ok) return player;
  const { match, seat } = player.value;
  return accept(handOf(manager.game(match.game), match, seat));
}

/** The channel's current or last match: as the public sees it, or as `userId` does if they play in it. */
export async function findSnapshot(
  manager: Manager,
  place: Place,
  userId?: string,
): Promise<Result<Snapshot, Refusal>> {
  const { match, lastMatchId } = await manager.table(place);
  const shown = match ?? (await archived(manager, place, lastMatchId));
  if (!shown) return refuse({ why: 'no-game' });
  const seat = userId === undefined ? undefined : seatOf(shown, userId);
  return accept(snapshotOf(manager.game(shown.game), shown, seat ?? 'spectator'));
}

export interface Film {
  readonly last: Snapshot;
  /** What a spectator saw at the start and after each public move. */
  readonly views: readonly unknown[];
}

/** The channel's last finished match. */
export async function findFilm(manager: Manager, place: Place): Promise<Result<Film, Refusal>> {
  const match = await archived(manager, place, (await manager.table(place)).lastMatchId);
  if (!match) return refuse({ why: 'nothing-finished' });
  const game = manager.game(match.game);
  const views = [...replay(game.rules, match)].map((state) =>
    JSON.stringify(game.rules.view(state, asSeenBy(game.rules, 'spectator'))),
  );
  const last = snapshotOf(game, match, 'spectator');
  const changing = views.slice(0, -1).filter((view, index) => view !== views[index - 1]);
  return accept({ last, views: [...changing.map((view): unknown => JSON.parse(view)), last.view] });
}

/** The same game again, with the sides swapped. */
export async function findRematch(
  manager: Manager,
  place: Place,
  matchId: string,
  player: Player,
): Promise<Result<Proposal, Refusal>> {
  const match = await archived(manager, place, matchId);
  const seat = match && seatOf(match, player.id);
  if (!match || seat === undefined) return refuse({ why: 'not-your-rematch' });
  const { game, imported, pace, players } = match;
  const options = manager.game(game).rules.rematchOptions?.(match.options) ?? match.options;
  const opponent = players[1 - seat];
  if (opponent && !isPerson(opponent) && !opponent.level) return refuse({ why: 'opponent-gone' });
  const challenger = { ...player, alias: players[seat]?.alias };
  return accept({ game, options, imported, pace, challenger, opponent, seat: opponent ? 1 - seat : 0 });
}

export interface Listing {
  readonly channelId: string;
  readonly reach: Reach;
  readonly hand?: Hand | undefined;
  readonly challenge?: Challenge | undefined;
  readonly waitsOnMe: boolean;
  readonly deadline: number | undefined;
}

/** A person's games and challenges on a server: those that wait on them first, the most urgent at the top. */
export async function listGames(manager: Manager, guildId: string, userId: string): Promise<Listing[]> {
  const listings: Listing[] = [];
  for await (const { id } of manager.store.linkedTo(userId, [TABLES.name, guildId])) {
    const table = await ifReadable(manager.store.get(TABLES, id), undefined);
    if (!table || table.owner || !isSound(manager, table)) continue;
    const { reach, challenge } = table;
    const player = seated(table, userId);
    const hand = player.ok
      ? handOf(manager.game(player.value.match.game), player.value.match, player.value.seat)
      : undefined;
    const waitsOnMe = hand
      ? !hand.snapshot.paused && hand.snapshot.waiting.includes(hand.seat)
      : challenge?.opponent?.id === userId;
    listings.push({
      channelId: id[1] ?? '',
      reach,
      hand,
      challenge,
      waitsOnMe,
      deadline: hand?.snapshot.deadline ?? challenge?.expiresAt,
    });
  }
  const urgency = ({ deadline }: Listing): number => deadline ?? Number.MAX_SAFE_INTEGER;
  return listings.sort(
    (one, other) => Number(other.waitsOnMe) - Number(one.waitsOnMe) || urgency(one) - urgency(other),
  );
}

async function archived(manager: Manager, { guildId }: Place, matchId: string | undefined): Promise<Match | undefined> {
  return matchId === undefined ? undefined : manager.store.get(ARCHIVE, [guildId, matchId]);
}

import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { accept, refuse } from '../../result.js';
import { secretSeed } from '../../sdk/random.js';
import { type Collection, marks } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import { ifReadable } from '../../store/transaction.js';
import { ARCHIVE, type Match, type Place } from '../match/record.js';
import { startMatch } from '../match/start.js';
import { type Hand, handOf } from '../match/view.js';
import { type Player, player } from '../members/players.js';
import { newId, type Sitting, type Step } from '../step.js';
import { DAY } from '../time.js';

const KEPT = 2 * DAY;

/** By server, game and day. */
export const DAILY_SEEDS: Collection<{ seed: string; expiresAt: number }> = {
  name: 'daily-seed',
  schema: z.object({ seed: z.string(), expiresAt: z.number() }),
  byServer: true,
  expires: true,
  wakeAt: ({ expiresAt }) => expiresAt,
};

/** Who has had their attempt, by server and a hash that names nobody: deleting one's data gives no second one. */
export const DAILY_ENTRIES = marks('daily-entry');

const result = z.object({ player, score: z.number(), at: z.number() });
export type DailyResult = z.infer<typeof result>;

/** The attempts that were won, by server, game, day and user. */
export const DAILY_RESULTS: Collection<DailyResult> = {
  name: 'daily-result',
  schema: result,
  byServer: true,
  expires: true,
  wakeAt: ({ at }) => at + KEPT,
  people: ({ player }) => [player.id],
};

/** In UTC, such as `2030-01-31`. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}

/** A table of one member's own, which belongs to no channel. */
export function dailyPlace(guildId: string, game: string, userId: string): Place {
  return { guildId, channelId: `daily-${game}-${userId}` };
}

/** Today's attempt: a new one, or the one already begun or ended. An unfinished one from another day is dropped. */
export function openDaily(gameId: string, member: Player): Step<Hand> {
  return async (sitting) => {
    const { table, transaction, place, now } = sitting;
    const game = sitting.game(gameId);
    const day = dayOf(now);
    const { match, lastMatchId } = table;
    const latest =
      match ?? (lastMatchId && (await ifReadable(transaction.get(ARCHIVE, [place.guildId, lastMatchId]), undefined)));
    if (latest && latest.day === day) return accept(handOf(game, latest, 0));

    const round = [place.guildId, gameId, day];
    const drawn = (await transaction.get(DAILY_SEEDS, round)) ?? { seed: secretSeed(), expiresAt: now + KEPT };
    transaction.put(DAILY_SEEDS, round, drawn);
    const entry = [place.guildId, createHmac('sha256', drawn.seed).update(member.id).digest('hex')];
    if (await transaction.get(DAILY_ENTRIES, entry)) return refuse({ why: 'attempt-used' });
    transaction.put(DAILY_ENTRIES, entry, drawn.expiresAt);
    table.owner = member.id;
    const terms = { game: gameId, options: game.daily?.options, imported: false, pace: 'none' } as const;
    return accept(handOf(game, startMatch(sitting, { ...terms, id: newId(), players: [member], day }, drawn.seed), 0));
  };
}

/** Enters a daily attempt that has just been won in its day's ranking. */
export function rankDaily({ transaction, place, now, game }: Sitting, match: Match): void {
  const { daily, rules } = game(match.game);
  const [winner] = match.players;
  if (!daily || !winner || match.day === undefined || match.ending?.winner !== 0) return;
  const score = daily.score(rules.view(match.state, 0));
  transaction.put(DAILY_RESULTS, [place.guildId, match.game, match.day, winner.id], { player: winner, score, at: now });
}

/** Lowest score first, then whoever finished first. */
export async function dailyRanking(store: Store, guildId: string, game: string, day: string): Promise<DailyResult[]> {
  const results: DailyResult[] = [];
  for await (const { data } of store.list(DAILY_RESULTS, [guildId, game, day])) results.push(data);
  return results.sort((one, other) => one.score - other.score || one.at - other.at);
}

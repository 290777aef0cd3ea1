import { createHmac } from 'node:crypto';
import { z } from 'zod';
import { accept, refuse } from '../../result.js';
import { secretSeed } from '../../sdk/random.js';
import { expiring, marks } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import { ifReadable } from '../../store/transaction.js';
import { MATCHES, type Match } from '../match/record.js';
import { startMatch } from '../match/start.js';
import { type SeatView, seatView } from '../match/view.js';
import { type Player, player } from '../members/players.js';
import type { Step, StepContext } from '../step.js';
import { DAY, dayOf } from '../time.js';
import { type Placed, ranked, readRanking } from './ranking.js';

const KEPT = 2 * DAY;

/** By server, game and day. */
export const DAILY_SEEDS = expiring('daily-seed', z.object({ seed: z.string(), expiresAt: z.number() }));

/** Who has had their attempt, by server and a hash that names nobody: deleting one's data gives no second one. */
export const DAILY_ENTRIES = marks('daily-entry');

const result = z.object({ player, score: z.number(), at: z.number() });
export type DailyResult = z.infer<typeof result>;

/** The attempts that were won, by server, game, day and user. Lowest score first, then whoever finished first. */
export const DAILY_RESULTS = ranked<DailyResult>(
  {
    name: 'daily-result',
    format: 1,
    schema: result,
    byServer: true,
    expires: true,
    wakeAt: ({ at }) => at + KEPT,
    people: ({ player }) => [player.id],
  },
  { sortBy: ({ score, at }) => [score, at], figures: ({ score }) => [score] },
);

/** Today's attempt: a new one, or the one already begun or ended. An unfinished one from another day is dropped. */
export function openDaily(game: string, member: Player): Step<SeatView> {
  return async (context) => {
    const { channel, match, transaction, place, games, now } = context;
    const day = dayOf(now);
    const { lastMatchId } = channel;
    const latest =
      match ?? (lastMatchId && (await ifReadable(transaction.get(MATCHES, [place.guildId, lastMatchId]), undefined)));
    if (latest && latest.day === day) return accept(seatView(games, latest, 0));

    const round = [place.guildId, game, day];
    const drawn = (await transaction.get(DAILY_SEEDS, round)) ?? { seed: secretSeed(), expiresAt: now + KEPT };
    transaction.put(DAILY_SEEDS, round, drawn);
    const entry = [place.guildId, createHmac('sha256', drawn.seed).update(member.id).digest('hex')];
    if (await transaction.get(DAILY_ENTRIES, entry)) return refuse({ why: 'attempt-used' });
    transaction.put(DAILY_ENTRIES, entry, drawn.expiresAt);
    if (match) transaction.delete(MATCHES, [place.guildId, match.id]);
    channel.owner = member.id;
    const options = games.get(game).daily?.options;
    const started = startMatch(context, { game, options, pace: 'none', players: [member], day, seed: drawn.seed });
    return accept(seatView(games, started, 0));
  };
}

/** Enters a daily attempt that has just been won in its day's ranking. */
export function rankDaily({ transaction, place, now, games }: StepContext, match: Match): void {
  const { daily, rules } = games.of(match);
  const [winner] = match.players;
  if (!daily || !winner || match.day === undefined || match.ranks?.[0] !== 1) return;
  const score = daily.score(rules.view(match.state, 0));
  transaction.put(DAILY_RESULTS, [place.guildId, match.game, match.day, winner.id], { player: winner, score, at: now });
}

export function dailyRanking(
  store: Store,
  guildId: string,
  game: string,
  day: string,
  askerId?: string,
): Promise<Placed<DailyResult>[]> {
  return readRanking(store, DAILY_RESULTS, [guildId, game, day], askerId);
}

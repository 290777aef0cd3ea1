import { TAKEN_BACK } from '../../sdk/replay.js';
import { ranksOf } from '../../sdk/seats.js';
import { isPerson } from '../members/players.js';
import { rankDaily } from '../results/daily.js';
import { countMatch } from '../results/profile-counts.js';
import { countResult } from '../results/ratings.js';
import { reportResult } from '../results/report.js';
import type { StepContext } from '../step.js';
import { callFixture } from '../tournament/fixture.js';
import { type Ending, isPrivate, MATCHES, type Match, noVotes, PASSED_OVER } from './record.js';

const MOVES_TO_BE_RATED = 2;

/** Ends the match, rates it and frees its channel, in the same commit as whatever ended it. */
export async function finish(
  context: StepContext,
  match: Match,
  reason: Ending['reason'],
  ranks: readonly number[],
): Promise<void> {
  const { channel, transaction, place, now } = context;
  match.ranks = [...ranks];
  const unrated = whyUnrated(match);
  match.ending = { reason, at: now, ...(unrated ? { unrated } : await rate(context, match)) };
  // Of a match begun on the first release, only an interaction has told who sees the channel.
  if (channel.viewers || isPrivate(match)) match.watchable = false;
  else if (context.cause) match.watchable ??= true;
  match.pausedAt = undefined;
  match.suspended = undefined;
  match.computerLease = undefined;
  match.clocks = [];
  match.away = undefined;
  match.votes = noVotes();
  if (match.day !== undefined) rankDaily(context, match);
  await countMatch(transaction, match);
  await reportResult(context, match);
  if (match.tournament) await callFixture(context, match.id);
  context.match = undefined;
  channel.lastMatchId = match.id;
  transaction.put(MATCHES, [place.guildId, match.id], match);
}

/** When the rules have not decided: those who remain share the first rank, and the first to leave is last. */
export function ranksByStaying({ players, left }: Match): number[] {
  const stayedFor = (seat: number): number => [...left, [seat]].findIndex((group) => group.includes(seat));
  return players.length === 1 ? [2] : ranksOf([...players.keys()].map(stayedFor));
}

function whyUnrated({ players, ranks, imported, turns, moves, hints }: Match): Ending['unrated'] {
  if (players.length === 1) return 'solo';
  if (players.some(({ level }) => level !== undefined)) return 'computer';
  if (!ranks?.length) return 'closed';
  if (imported) return 'imported';
  if (moves.some(([, move]) => move === TAKEN_BACK)) return 'takeback';
  if (hints) return 'hint';
  const played = players.filter((_, seat) => (turns[seat] ?? 0) >= MOVES_TO_BE_RATED);
  if (played.length < 2) return 'short';
  return played.filter(isPerson).length < 2 ? 'erased' : undefined;
}

/** Someone who left before they had really played, or has had their data deleted, is passed over. */
async function rate(
  { transaction, place, now }: StepContext,
  { game, players, ranks, turns, tournament }: Match,
): Promise<Pick<Ending, 'ratings' | 'unrated' | 'passedOver'>> {
  const standings = players.map((player, seat) => ({ player, rank: ranks?.[seat] ?? 1 }));
  const excuses = players.map((player, seat) => {
    if (!isPerson(player)) return 'erased';
    return (turns[seat] ?? 0) < MOVES_TO_BE_RATED ? 'short' : undefined;
  });
  const counted = standings.filter((_, seat) => !excuses[seat]);
  const { ratings, unrated } = await countResult(
    transaction,
    [place.guildId, game],
    counted,
    now,
    tournament !== undefined,
  );
  if (!ratings) return { unrated };
  const passedOver = PASSED_OVER.filter((why) => why === unrated || excuses.some((excuse) => excuse === why));
  return {
    ratings: standings.map((standing) => ratings[counted.indexOf(standing)] ?? null),
    passedOver: passedOver.length > 0 ? passedOver : undefined,
  };
}

import { ifReadable } from '../../store/transaction.js';
import type { Match } from '../match/record.js';
import { matchView } from '../match/view.js';
import { idsOf } from '../members/players.js';
import type { MatchEvent } from '../outbox/events.js';
import { addToOutbox } from '../outbox/outbox.js';
import type { StepContext } from '../step.js';

/** Tells the server's channel for results, if it has one, of a match between people that everyone could watch. */
export async function reportResult(context: StepContext, match: Match): Promise<void> {
  const { settings, channel, place, transaction, games, now } = context;
  const { results: channelId } = settings;
  if (!channelId || channelId === place.channelId || channel.viewers) return;
  if (!match.ranks?.length || idsOf(match.players).length < 2) return;
  const shown = matchView(games, match, 'spectator');
  const event: MatchEvent = { about: 'match', kind: 'result', playedIn: place, match: shown };
  await ifReadable(addToOutbox(transaction, { ...place, channelId }, [event], { at: now, dueAt: now }), []);
}

import { shippedText } from '../../i18n/text.js';
import { JobsBusy } from '../../jobs/types.js';
import { findMatch } from '../../manager/match/find.js';
import type { Match } from '../../manager/match/record.js';
import { seatOf } from '../../manager/match/seats.js';
import { findReview, keepReview } from '../../manager/results/review.js';
import type { GameTypes, Seat, SeenMatch } from '../../sdk/contract.js';
import { seenMatch } from '../../sdk/review.js';
import { StoreError } from '../../store/errors.js';
import { parseCount } from '../messages/custom-id.js';
import type { Message } from '../messages/message.js';
import { explainError } from '../messages/refusal.js';
import { pageMessage, progressMessage } from '../messages/review/page.js';
import type { Components, Runnable } from './command.js';
import { chosenPastMatch, TAKES_MATCH } from './past-match.js';
import type { Request } from './request.js';
import { runReview } from './review-job.js';

const text = shippedText('review');

/** The members whose review is being made: one at a time, so that nobody can fill the queue alone. */
const waiting = new Set<string>();

interface Showing {
  readonly page: number;
  readonly asText: boolean;
}

/** The summary in a new private message or, given a page, that page in place of the one that was tapped. */
async function showReview(request: Request, match: Match | undefined, showing?: Showing): Promise<void> {
  const { manager, player, reply, language, log } = request;
  const tell = (content: string): Promise<void> => reply.privately({ content });
  if (!match) return tell(text(language, 'gone'));
  const seat = seatOf(match, player.id);
  if (seat === undefined) return tell(text(language, 'not-a-player'));
  if (!match.ending) return tell(text(language, 'not-finished'));
  const game = manager.games.of(match);
  if (!game.review) {
    const title = game.words.title(language);
    return tell(text(language, manager.games.get(game.id).review ? 'earlier-rules' : 'no-review', { game: title }));
  }

  const kept = await findReview(manager, match, seat);
  if (kept) {
    const message = await orFailure(request, match, () =>
      pageMessage(game, match, kept.findings, showing?.page ?? 0, { language, files: !showing?.asText, log }),
    );
    return showing === undefined ? reply.privately(message) : reply.replace('private', message).then(() => undefined);
  }
  if (waiting.has(player.id)) return tell(text(language, 'under-way'));
  waiting.add(player.id);
  await makeAndShow(request, match, seat, game.review.version).finally(() => waiting.delete(player.id));
}

async function makeAndShow(request: Request, match: Match, seat: Seat, version: number): Promise<void> {
  const { manager, player, reply, language, log } = request;
  const game = manager.games.of(match);
  const seen = seenBy(request, match, seat);
  if (!seen) return reply.privately({ content: text(language, 'no-replay') });
  if (seen.turns.length === 0) return reply.privately({ content: text(language, 'no-moves') });

  const messageId = await reply.privatelyForNow(progressMessage(game, language));
  const showShare = (share: number): Promise<void> => reply.edit(messageId, progressMessage(game, language, share));
  const message = await orFailure(request, match, async () => {
    const findings = await runReview(
      request,
      { game: game.id, rulesVersion: match.rulesVersion, match: seen },
      showShare,
    );
    const now = await keepReview(manager, match, seat, { userId: player.id, game: game.id, version, findings });
    return now
      ? pageMessage(game, now, findings, 0, { language, files: true, log })
      : { content: text(language, 'gone') };
  });
  await reply.edit(messageId, message);
}

function seenBy({ manager, log }: Request, match: Match, seat: Seat): SeenMatch<GameTypes> | undefined {
  const { rules } = manager.games.of(match);
  try {
    return seenMatch(rules, { ...match, seats: match.players.length }, seat, { ranks: match.ranks ?? [] });
  } catch (err) {
    log.error({ err, game: match.game, matchId: match.id }, 'A match could not be replayed for its review');
    return undefined;
  }
}

async function orFailure({ language, log }: Request, match: Match, make: () => Promise<Message>): Promise<Message> {
  try {
    return await make();
  } catch (err) {
    if (err instanceof JobsBusy) return { content: text(language, 'busy') };
    log.error({ err, game: match.game, matchId: match.id }, 'A review failed');
    return { content: err instanceof StoreError ? explainError(err, language) : text(language, 'failed') };
  }
}

async function showById(request: Request, matchId: string | undefined, showing?: Showing): Promise<void> {
  return showReview(request, await findMatch(request.manager, request.place.guildId, matchId), showing);
}

export const REVIEW_COMPONENTS: Components = {
  review: (request, [matchId]) => showById(request, matchId),
  'review-page': (request, [matchId, page, form]) =>
    showById(request, matchId, { page: parseCount(page), asText: form === 'text' }),
};

export const REVIEW_COMMAND: Runnable = {
  description: text.all('about-review'),
  ...TAKES_MATCH,
  async run(request) {
    const past = await chosenPastMatch(request);
    if (past) await showReview(request, past.match);
  },
};

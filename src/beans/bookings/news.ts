import type { Services } from '../../discord/delivery/bot-api.js';
import { sendDirectly } from '../../discord/delivery/reminders.js';
import type { CommandRequest } from '../../discord/interactions/command.js';
import { ratingChange } from '../../discord/messages/ending.js';
import { lines } from '../../discord/messages/message.js';
import type { Language } from '../../i18n/text.js';
import { preferencesOf } from '../../manager/members/preferences.js';
import { NEWCOMER_POINTS, pointsOf, RATINGS, type RatingChange } from '../../manager/results/ratings.js';
import type { Duty } from '../../manager/scheduler/scheduler.js';
import { DAY, MINUTE } from '../../manager/time.js';
import type { Id } from '../../store/record.js';
import type { Store } from '../../store/store.js';
import { ifReadable, type Transaction } from '../../store/transaction.js';
import { beans } from '../engine/index.js';
import { beansText } from '../engine/text.js';
import { RATING_NEWS, type RatingNews } from './records.js';

/** So that a run of matches makes one DM. */
const GATHER_MS = 10 * MINUTE;

interface Author {
  readonly guildId: string;
  readonly userId: string;
  readonly seesResult: boolean;
}

/** Notes that someone else's match changed an author's rating. Gives whether its result should ping them. */
export async function noteRating(
  transaction: Transaction,
  { guildId, userId, seesResult }: Author,
  { before, after }: RatingChange,
  now: number,
): Promise<boolean> {
  const stored = await ifReadable(transaction.get(RATING_NEWS, [guildId, userId]), null);
  if (stored === null) return false;
  const old = stored ?? { userId, matches: 0, change: 0, pingFrom: 0, directFrom: 0, directAt: undefined };
  const { pings, dmReminders } = await preferencesOf(transaction, userId);
  const ping = pings && seesResult && now >= old.pingFrom;
  transaction.put(RATING_NEWS, [guildId, userId], {
    ...old,
    matches: old.matches + 1,
    change: old.change + after - before,
    pingFrom: ping ? now + DAY : old.pingFrom,
    directAt: dmReminders === 'on' ? (old.directAt ?? Math.max(now + GATHER_MS, old.directFrom)) : undefined,
  });
  return ping;
}

/** It names no opponent and no channel, since the matches may have been played where the author cannot see. */
async function newsText(store: Store, guildId: string, news: RatingNews, language: Language): Promise<string> {
  const rating = await ifReadable(store.get(RATINGS, [guildId, beans.id, news.userId]), undefined);
  const after = rating ? pointsOf(rating) : NEWCOMER_POINTS;
  return beansText(language, 'booking-news', {
    count: news.matches,
    rating: ratingChange({ before: after - news.change, after }),
  });
}

/** Takes away only what was told: another match may have ended meanwhile. */
function markTold(
  store: Store,
  id: Id,
  told: Pick<RatingNews, 'matches' | 'change'>,
  directFrom?: number,
): Promise<void> {
  return store.transact(async (transaction) => {
    const news = await transaction.get(RATING_NEWS, id);
    if (!news) return;
    const matches = Math.max(0, news.matches - told.matches);
    const next = { ...news, matches, change: matches > 0 ? news.change - told.change : 0 };
    if (directFrom !== undefined) next.directFrom = directFrom;
    if (matches === 0 || told.matches === 0) next.directAt = undefined;
    else if (next.directAt !== undefined) next.directAt = Math.max(next.directAt, next.directFrom);
    transaction.put(RATING_NEWS, id, next);
  });
}

/** Follows a command's own answer with the news that its member has not had. */
export function withNews(run: (request: CommandRequest) => Promise<void>): (request: CommandRequest) => Promise<void> {
  return async (request) => {
    await run(request);
    const { manager, place, player, reply, language } = request;
    const id = [place.guildId, player.id];
    const news = await ifReadable(manager.store.get(RATING_NEWS, id), undefined);
    if (!news?.matches) return;
    await reply.privately({ content: await newsText(manager.store, place.guildId, news, language) });
    await markTold(manager.store, id, news);
  };
}

/** Sends the news by DM, to those who asked for DMs. What is not sent waits for their next command. */
export function newsDuty({ manager, api }: Services): Duty {
  const { store, now } = manager;
  async function attend(id: Id): Promise<void> {
    const [guildId = '', userId = ''] = id;
    const news = await store.get(RATING_NEWS, id);
    if (news?.directAt === undefined || news.directAt > now()) return;
    const keep = (): Promise<void> => markTold(store, id, { matches: 0, change: 0 });
    const { dmReminders, language } = await preferencesOf(store, userId);
    if (dmReminders !== 'on' || (await api.hasLeft(guildId, userId))) return keep();
    const content = lines(
      await newsText(store, guildId, news, language),
      `-# ${beansText(language, 'booking-news-direct', { server: `https://discord.com/channels/${guildId}` })}`,
    );
    if (!(await sendDirectly({ manager, api }, userId, content, `${userId.slice(-10)}-${news.directAt}`)))
      return keep();
    await markTold(store, id, news, now() + DAY);
  }
  return { collection: RATING_NEWS, attend };
}

import { RateLimiterMemory } from 'rate-limiter-flexible';
import { OFFERS } from '../../manager/match/record.js';
import type { Event } from '../../manager/outbox/events.js';
import type { Refusal } from '../../manager/refusal.js';
import type { Step } from '../../manager/step.js';
import { refuse } from '../../result.js';
import { explainRefusal } from '../messages/refusal.js';
import type { Request } from './request.js';

export const PUBLIC_POSTS_A_MINUTE = 20;

/** What a member can make a match announce again and again without moving. */
const REPEATABLE: readonly Event['kind'][] = [
  ...OFFERS.map((offer) => `${offer}-offered` as const),
  'taken-back',
  'paused',
  'resumed',
  'relocated',
];

/** A server is served by one process, so its members can be counted in memory. */
const publicPosts = new RateLimiterMemory({ points: PUBLIC_POSTS_A_MINUTE, duration: 60 });

async function countPost({ manager, place, player }: Request): Promise<Refusal | undefined> {
  const { consumedPoints, msBeforeNext } = await publicPosts.penalty(`${place.guildId}/${player.id}`);
  if (consumedPoints <= PUBLIC_POSTS_A_MINUTE) return undefined;
  return { why: 'too-many-posts', at: manager.now() + msBeforeNext };
}

/** Counts a public post that is not a move. If it is one too many, tells the member so and gives false. */
export async function takePublicPost(request: Request): Promise<boolean> {
  const { manager, reply, language } = request;
  const refusal = await countPost(request);
  if (refusal) await reply.privately({ content: explainRefusal(manager.games, refusal, language) });
  return !refusal;
}

/** The same for a step, since only its events tell whether a typed or tapped move was a pause. */
export function withinPostLimit<Value>(request: Request, step: Step<Value>, alwaysPosts = false): Step<Value> {
  let counted: Promise<Refusal | undefined> | undefined;
  return async (context) => {
    const result = await step(context);
    if (!result.ok || context.channel.owner) return result;
    if (!(alwaysPosts || context.events.some(({ kind }) => REPEATABLE.includes(kind)))) return result;
    // A step runs again if another process wrote meanwhile.
    counted ??= countPost(request);
    const refusal = await counted;
    return refusal ? refuse(refusal) : result;
  };
}

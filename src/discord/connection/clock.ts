import { type REST, RESTEvents } from 'discord.js';

/**
 * Discord's time, from the date on its latest answer, since the host's clock may be wrong by any amount.
 * That date is in whole seconds, so this runs up to a second late, and never early.
 */
export function discordClock(rest: REST, now: () => number): () => number {
  let hostAheadMs = 0;
  rest.on(RESTEvents.Response, (_, { headers }) => {
    const date = Date.parse(headers.get('date') ?? '');
    if (!Number.isNaN(date)) hostAheadMs = now() - date;
  });
  return () => now() - hostAheadMs;
}

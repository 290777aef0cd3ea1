import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type APIApplication,
  Client,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  HTTPError,
  Options,
  type RateLimitData,
  REST,
  type RESTOptions,
  Routes,
} from 'discord.js';
import { Agent } from 'undici';
import { HostError } from '../../host-error.js';
import type { Log } from '../../log.js';
import type { Shards } from '../../shards.js';
import { isPermanent } from '../delivery/errors.js';
import { keepChannelsOfInteractions } from '../interactions/channel.js';
import { connectionError, isTokenRejected, NOT_DISCORD } from './failures.js';
import { LONG_WAIT_MS, waitLogger, waitOf } from './waits.js';

const ARCHIVED_THREAD_S = 600;
/** Otherwise each request of a burst opens its own, and the handshakes cost more than the requests. */
const CONNECTIONS = 128;
const HANDLER_SWEEP_MS = 5000;
const SHORT_WAIT_MS = 500;
const RETRY_MS = [1000, 2000, 4000];

export function createClient(apiUrl: string | undefined, log: Log, shards: Shards): Client {
  const isBot = ({ id, client }: { id: string; client: Client }): boolean => id === client.user?.id;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shardCount: shards.count,
    shards: shards.ids,
    allowedMentions: { parse: [] },
    rest: restOptions(apiUrl, waitLogger(log)),
    // An interaction brings all that is needed of its member and message.
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      ThreadMemberManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      StageInstanceManager: 0,
      PresenceManager: 0,
      VoiceStateManager: 0,
      GuildMemberManager: { maxSize: 1, keepOverLimit: isBot },
      UserManager: { maxSize: 1, keepOverLimit: isBot },
    }),
    // Discord bounds a server's active threads, but not its archived ones.
    sweepers: { threads: { interval: ARCHIVED_THREAD_S, lifetime: ARCHIVED_THREAD_S } },
  });
  keepChannelsOfInteractions(client);
  client.on(Events.Error, (err) => log.error({ err }, 'The Discord client reported an error'));
  client.on(Events.ShardError, (err) => log.warn({ err }, 'The gateway connection failed'));
  return client;
}

export async function logIn(client: Client, token: string): Promise<Client<true>> {
  try {
    const [[ready]] = await Promise.all([once(client, Events.ClientReady), client.login(token)]);
    return ready as Client<true>;
  } catch (error) {
    throw connectionError(error);
  }
}

/** Resolves if Discord closes a shard for good, after which discord.js would stay up and hear nothing. */
export function shutOut(client: Client): Promise<HostError> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => resolve(connectionError({ message: GatewayCloseCodes[code] })));
  });
}

/** For someone who is waiting at a terminal: a long rate limit is an error, and is not waited out. */
export function impatientRest(token: string, apiUrl: string | undefined): REST {
  const rejectOnRateLimit = (limit: RateLimitData): boolean => waitOf(limit) >= LONG_WAIT_MS;
  return new REST({ ...restOptions(apiUrl), rejectOnRateLimit }).setToken(token);
}

/** Asks Discord whose token this is, without connecting to the gateway. With a log, a passing refusal is tried again. */
export async function fetchApplication(rest: REST, log?: Log, failures = 0): Promise<APIApplication> {
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    if (!application.id) throw new HostError(`Something other than Discord answered: ${NOT_DISCORD}.`);
    return application;
  } catch (err) {
    const refused = err instanceof DiscordAPIError || err instanceof HTTPError;
    const waitMs = RETRY_MS[failures];
    if (!log || !waitMs || !refused || isPermanent(err) || isTokenRejected(err)) throw connectionError(err);
    log.warn(`${connectionError(err).message} Trying again in ${waitMs / 1000} s.`);
    await sleep(waitMs);
    return fetchApplication(rest, log, failures + 1);
  }
}

/** `onLimit` hears of every rate limit. discord.js's own event leaves out the 429s that it did not foresee. */
export function restOptions(
  apiUrl: string | undefined,
  onLimit?: (limit: RateLimitData) => void,
): Partial<RESTOptions> {
  return {
    ...(apiUrl !== undefined && { api: apiUrl }),
    agent: new Agent({ connections: CONNECTIONS }),
    // discord.js would count follow-ups, which Discord does not. BotApi paces the requests that do count.
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    rejectOnRateLimit(limit: RateLimitData): boolean {
      onLimit?.(limit);
      return isNotAwaited(limit);
    },
    // Each interaction's token gets handlers of its own, which would otherwise stay for an hour.
    handlerSweepInterval: HANDLER_SWEEP_MS,
  };
}

function isNotAwaited(limit: RateLimitData): boolean {
  // The bot starts on its old commands meanwhile.
  if (limit.route === '/applications/:id/commands') return waitOf(limit) >= LONG_WAIT_MS;
  // A limited channel's message or thread goes back to the store instead of waiting here, where it would hold up the rest.
  return /^\/channels\/:id\/(messages|threads)/.test(limit.route) && limit.retryAfter > SHORT_WAIT_MS;
}

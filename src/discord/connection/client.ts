import { once } from 'node:events';
import {
  type APIApplication,
  Client,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
  PermissionFlagsBits,
  PermissionsBitField,
  REST,
  type RESTOptions,
  Routes,
} from 'discord.js';
import { Agent } from 'undici';
import { HostError } from '../../host-error.js';
import type { Log } from '../../log.js';
import type { Shards } from '../../shards.js';
import { keepChannelsOfInteractions } from '../interactions/channel.js';

const PERMISSIONS = new PermissionsBitField([
  PermissionFlagsBits.ViewChannel,
  PermissionFlagsBits.SendMessages,
  PermissionFlagsBits.AttachFiles,
  PermissionFlagsBits.CreatePublicThreads,
  PermissionFlagsBits.SendMessagesInThreads,
]);

const ARCHIVED_THREAD_S = 600;
/** Otherwise each request of a burst opens its own, and the handshakes cost more than the requests. */
const CONNECTIONS = 128;
const HANDLER_SWEEP_MS = 5000;
const SHORT_WAIT_MS = 500;

const TOKEN_REJECTED =
  'Discord rejected DISCORD_TOKEN: reset the token on the Bot page of your application, and paste the new one in .env.';

export function inviteUrl(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS.bitfield}`;
}

export function createClient(apiUrl: string | undefined, log: Log, shards: Shards): Client {
  const isBot = ({ id, client }: { id: string; client: Client }): boolean => id === client.user?.id;
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shardCount: shards.count,
    shards: shards.ids,
    allowedMentions: { parse: [] },
    rest: restOptions(apiUrl),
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
    client.once(Events.ShardDisconnect, ({ code }) => {
      const rejected = code === GatewayCloseCodes.AuthenticationFailed;
      resolve(rejected ? new HostError(TOKEN_REJECTED) : connectionError({ message: GatewayCloseCodes[code] }));
    });
  });
}

/** Asks Discord whose token this is, without connecting to the gateway. */
export async function inspectApplication(
  token: string,
  apiUrl: string | undefined,
): Promise<{ rest: REST; application: APIApplication }> {
  const rest = new REST(restOptions(apiUrl)).setToken(token);
  try {
    return { rest, application: (await rest.get(Routes.currentApplication())) as APIApplication };
  } catch (error) {
    throw connectionError(error);
  }
}

export function restOptions(apiUrl: string | undefined): Partial<RESTOptions> {
  return {
    ...(apiUrl !== undefined && { api: apiUrl }),
    agent: new Agent({ connections: CONNECTIONS }),
    // discord.js would count follow-ups, which Discord does not. BotApi paces the requests that do count.
    globalRequestsPerSecond: Number.POSITIVE_INFINITY,
    // A limited channel's message or thread goes back to the store instead of waiting here, where it would hold up the rest.
    rejectOnRateLimit: ({ route, retryAfter }) =>
      /^\/channels\/:id\/(messages|threads)/.test(route) && retryAfter > SHORT_WAIT_MS,
    // Each interaction's token gets handlers of its own, which would otherwise stay for an hour.
    handlerSweepInterval: HANDLER_SWEEP_MS,
  };
}

export function connectionError(error: unknown): HostError {
  const { code, status, message }: { code?: unknown; status?: unknown; message?: unknown } = Object(error);
  if (code === 'TokenInvalid' || status === 401 || message === 'Authentication failed')
    return new HostError(TOKEN_REJECTED);
  if (/shard/i.test(String(message))) {
    return new HostError(`Discord refused these shards (${message}): raise SHARD_COUNT to one for each 1,000 servers.`);
  }
  return new HostError(
    `Discord could not be reached (${message || code}): check the network, and DISCORD_API_URL if you set it.`,
  );
}

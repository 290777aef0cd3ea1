import { RESTJSONErrorCodes as Code, DiscordAPIError, HTTPError, RateLimitError } from 'discord.js';
import { HostError } from '../../host-error.js';
import { hasCode, isErrorPage } from '../delivery/errors.js';
import { describeLimit, describeWait } from './waits.js';

export const NOT_DISCORD = 'check DISCORD_API_URL if you set it, and any proxy or firewall on the way';

/** Discord's code for a list of commands that leaves out the one that starts an Activity. */
const ENTRY_POINT_MISSING = 50240;

export function isTokenRejected(error: unknown): boolean {
  const { code, status, message }: { code?: unknown; status?: unknown; message?: unknown } = Object(error);
  return code === 'TokenInvalid' || status === 401 || /^Authentication ?failed$/i.test(String(message));
}

export function connectionsUsedUp(resetInMs: number): string {
  return `The day’s gateway connections are used up for ${describeWait(resetInMs)}: start the bot after that. Each start uses one for each shard, so look for something that keeps restarting it.`;
}

/** The cause and the remedy, for whatever keeps the bot from Discord. */
export function connectionError(error: unknown): HostError {
  return error instanceof HostError ? error : new HostError(explain(error), { cause: error });
}

export function registrationRefused(error: DiscordAPIError): HostError {
  const remedy =
    error.code === ENTRY_POINT_MISSING
      ? 'switch Activities off in the Developer Portal, or restart the bot so that it keeps their command'
      : 'check that Guild Install is ticked on the Installation page of the Developer Portal, and otherwise report this as a bug';
  return new HostError(`Discord refused the commands (${summary(error)}): ${remedy}.`, { cause: error });
}

function summary({ code, message }: DiscordAPIError): string {
  return `${code}, ${message.replaceAll('\n', '; ')}`;
}

function explain(error: unknown): string {
  if (isTokenRejected(error))
    return 'Discord rejected DISCORD_TOKEN: reset the token on the Bot page of your application, and paste the new one in .env.';
  if (error instanceof RateLimitError)
    return `${describeLimit(error)}: wait until then. If it keeps happening, others may share this host’s address.`;
  if (hasCode(error, Code.CloudflareIsBlockingYourRequest))
    return 'Cloudflare, which guards Discord, is blocking this host (40333): that usually passes, and if it does not, run the bot from another address.';
  if (hasCode(error, Code.MaximumDailyApplicationCommandCreatesReached))
    return 'Discord’s daily limit on new commands is used up (30034): it lifts within a day.';
  if (isErrorPage(error))
    return `A web page (HTTP ${error.status}) came instead of Discord’s answer: Cloudflare may be blocking this host for a while; otherwise ${NOT_DISCORD}.`;
  if (error instanceof DiscordAPIError)
    return `Discord refused a request (${summary(error)}): try again later, and check DISCORD_API_URL if you set it.`;
  if (error instanceof HTTPError)
    return `Discord is failing (HTTP ${error.status}): try again later, and see discordstatus.com.`;
  const { code, message }: { code?: unknown; message?: unknown } = Object(error);
  return (
    explainGateway(String(message)) ??
    `Discord could not be reached (${message || code}): check the network, and DISCORD_API_URL if you set it.`
  );
}

/** discord.js tells these apart only by their words: a sentence at login, and the close code's name later. */
function explainGateway(message: string): string | undefined {
  const [, resetAt] = /^Not enough sessions remaining.*resets at (\S+)/.exec(message) ?? [];
  if (resetAt) return connectionsUsedUp(Date.parse(resetAt) - Date.now());
  if (/^Sharding ?(is )?required/i.test(message))
    return 'Discord requires more shards: raise SHARD_COUNT to one for each 1,000 servers.';
  if (/^Invalid ?shard/i.test(message))
    return 'Discord refused these shards: check SHARD_IDS, and that SHARD_COUNT is a multiple of the number that Discord gave you, if it gave one.';
  if (/intents|API ?version/i.test(message))
    return `Discord no longer takes this kind of connection (${message}): upgrade Tourelle.`;
  return undefined;
}

import { RESTJSONErrorCodes as Code, DiscordAPIError } from 'discord.js';
import type { ChannelAccess } from '../../manager/channel/record.js';

/** Refusals that say "not now", and nothing of the request or of the bot's rights. */
const PASSING = [
  Code.CloudflareIsBlockingYourRequest,
  Code.APIResourceOverloaded,
  Code.ServiceResourceIsBeingRateLimited,
  Code.FeatureTemporarilyDisabledServerSide,
  Code.SendMessagesHasBeenTemporarilyDisabled,
  Code.OpeningDirectMessagesTooFast,
  Code.ActionCannotBePerformedDueToSlowmodeRateLimit,
  Code.AnnouncementEditLimitExceeded,
  Code.ChannelWriteRateLimit,
  Code.ServerWriteRateLimit,
  Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
  Code.MaximumDailyApplicationCommandCreatesReached,
];

export function hasCode(error: unknown, ...codes: readonly Code[]): boolean {
  return error instanceof DiscordAPIError && codes.some((code) => code === error.code);
}

/** Discord's refusals all have a numeric code. One without is a page from Cloudflare or a proxy. */
export function isErrorPage(error: unknown): error is DiscordAPIError & { readonly code: string } {
  return error instanceof DiscordAPIError && typeof error.code !== 'number';
}

export function isTooLarge(error: unknown): boolean {
  return hasCode(error, Code.RequestEntityTooLarge) || (isErrorPage(error) && error.status === 413);
}

/** A filter refused a message's words or a thread's name, which hold names that members chose. */
export function isFiltered(error: unknown): boolean {
  return hasCode(
    error,
    Code.MessageWasBlockedByAutomaticModeration,
    Code.TitleWasBlockedByAutomaticModeration,
    Code.MessageBlockedByHarmfulLinksFilter,
    Code.StageTopicServerNameServerDescriptionOrChannelNamesContainDisallowedWords,
  );
}

/** Discord would answer the same again, and it bans an address that keeps asking. */
export function isPermanent(error: unknown): boolean {
  if (!(error instanceof DiscordAPIError) || hasCode(error, ...PASSING)) return false;
  if (isErrorPage(error)) return isTooLarge(error);
  // A rejected bot token is put right by the host, and what it held up must then go out.
  return error.status !== 401 || error.code === Code.InvalidWebhookToken;
}

/** What a refused post says about its channel, if anything. */
export function accessAfter(error: unknown, hadFiles: boolean): ChannelAccess | undefined {
  if (hasCode(error, Code.UnknownChannel, Code.UnknownGuild)) return 'gone';
  if (hasCode(error, Code.ThreadLocked)) return 'locked';
  if (hasCode(error, Code.MissingPermissions)) return hadFiles ? 'text' : 'muted';
  return hasCode(error, Code.MissingAccess) ? 'muted' : undefined;
}

import { isDeepStrictEqual } from 'node:util';
import {
  ChannelType,
  type GuildMember,
  type NonThreadGuildBasedChannel,
  PermissionFlagsBits as Permission,
} from 'discord.js';
import type { Lobby } from '../../manager/lobby/record.js';
import { threadSiteOf, viewersOfChannel } from './channel.js';
import type { Request } from './request.js';

type Located = Pick<Lobby, 'place' | 'site'>;

/** The channel whose permissions say who sees a place. None does for a private thread, or for a place that is unknown. */
function governingChannel({ interaction }: Request, { place, site }: Located): NonThreadGuildBasedChannel | undefined {
  const channels = interaction.guild?.channels.cache;
  const own = channels?.get(place.channelId);
  if (own?.type === ChannelType.PrivateThread) return undefined;
  // Discord does not list archived threads. A private one has no site.
  const parentId = own?.isThread() ? own.parentId : typeof site === 'object' ? site.parentId : undefined;
  const channel = own && !own.isThread() ? own : channels?.get(parentId ?? '');
  return !channel || channel.isThread() ? undefined : (channel as NonThreadGuildBasedChannel);
}

/** By the permissions of this moment. In doubt it says no, so a private thread is seen only from inside. */
export function canSee(request: Request, located: Located): boolean {
  const { interaction, place } = request;
  if (located.place.channelId === place.channelId) return true;
  const channel = governingChannel(request, located);
  return (
    interaction.inCachedGuild() && channel?.permissionsFor(interaction.member).has(Permission.ViewChannel) === true
  );
}

/** Whether another member sees the place of the request. In doubt, as in a private thread, it says no. */
export function isSeenBy(request: Request, member: GuildMember): boolean {
  const channel = governingChannel(request, { place: request.place, site: threadSiteOf(request) });
  return channel?.permissionsFor(member).has(Permission.ViewChannel) === true;
}

/** Whether no role or member is kept out of that place. */
export function isOpenToAll(request: Request, located: Located): boolean {
  const channel = governingChannel(request, located);
  if (!channel || viewersOfChannel(channel)) return false;
  return !channel.permissionOverwrites.cache.some(({ deny }) => deny.has(Permission.ViewChannel));
}

/** A channel known by its id alone. An archived thread can be placed only from inside it. */
export function locate(request: Request, channelId: string): Located {
  const site = channelId === request.place.channelId ? threadSiteOf(request) : undefined;
  return { place: { ...request.place, channelId }, site };
}

/** Whether it is no private place, and the asker could scroll back to what was posted there. */
export function mayReadBack(request: Request, located: Located): boolean {
  const { interaction } = request;
  const channel = governingChannel(request, located);
  if (!channel || viewersOfChannel(channel) || !interaction.inCachedGuild()) return false;
  return channel.permissionsFor(interaction.member).has([Permission.ViewChannel, Permission.ReadMessageHistory]);
}

/** Whether the asker sees that place, and it is open to the same people as the one that they are in. */
export function isSameAudience(request: Request, located: Located): boolean {
  if (located.place.channelId === request.place.channelId) return true;
  const here = governingChannel(request, { place: request.place, site: threadSiteOf(request) });
  const there = governingChannel(request, located);
  if (!here || !there || !canSee(request, located)) return false;
  const audience = (channel: NonThreadGuildBasedChannel): unknown => [
    viewersOfChannel(channel)?.toSorted(),
    [...channel.permissionOverwrites.cache.filter(({ deny }) => deny.has(Permission.ViewChannel)).keys()].sort(),
  ];
  return isDeepStrictEqual(audience(here), audience(there));
}

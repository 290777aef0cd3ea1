import type { Services } from '../api/route.js';
import { type Focus, type OptionValues, readCommand } from '../commands/input.js';
import { ClientRefusal } from '../errors.js';
import { ComponentType, flatten } from '../messages/rules.js';
import { type Channel, ChannelType, holdsOnlyPosts, type Member, type Message } from '../model.js';
import { allows, Permission } from '../permissions.js';
import type { Exchange } from './exchange.js';
import { InteractionType } from './interactions.js';

export interface CommandLine {
  name: string;
  values: OptionValues;
  /** Set while the member is still typing. */
  focus?: Focus;
}

/** Of a private thread that the bot made. Members' own threads are taken to have all of them. */
function isLeftOut({ id, permissions }: Member, { type, ownerId, memberIds }: Channel): boolean {
  if (type !== ChannelType.privateThread || ownerId) return false;
  return !memberIds?.includes(id) && !allows(permissions, Permission.manageThreads);
}

function enter({ world }: Services, actor: Member, channelId: string): { member: Member; channel: Channel } {
  const channel = world.channels.get(channelId);
  if (!channel) throw new Error(`Channel ${channelId} does not exist.`);
  const member = channel.recipient?.id === actor.id ? actor : world.guild(channel.guildId)?.members.get(actor.id);
  if (!member || isLeftOut(member, channel))
    throw new ClientRefusal('client-hidden-channel', { name: actor.username, channel: channel.name });
  return { member, channel };
}

export function typeCommand(services: Services, actor: Member, channelId: string, line: CommandLine): Exchange {
  const { member, channel } = enter(services, actor, channelId);
  if (holdsOnlyPosts(channel)) throw new Error(`#${channel.name} holds only posts: use one of them.`);
  if (channel.archived) throw new ClientRefusal('client-archived');
  if (channel.locked && !allows(member.permissions, Permission.manageThreads)) throw new ClientRefusal('client-locked');
  const [name = '', ...branches] = line.name.split(' ');
  const command = services.commands.find(name);
  if (!command) throw new Error(`/${name} is not registered.`);
  if (command.contexts?.includes(channel.guildId ? 0 : 1) === false)
    throw new ClientRefusal('client-not-here', { command: name });
  const needed = command.default_member_permissions;
  if (needed && !allows(member.permissions, BigInt(needed) || Permission.administrator))
    throw new ClientRefusal('client-not-allowed', { name: member.username, command: name });
  const { options, ...input } = readCommand(services.world, channel.guildId, { ...line, command, branches });
  return services.interactions.begin({
    ...input,
    type: line.focus ? InteractionType.autocomplete : InteractionType.command,
    member,
    channel,
    invocation: { userId: member.id, commandName: line.name, options },
  });
}

/** `seen` is the message as the member's screen shows it; the bot is told of the message as it is now. */
export function useComponent(
  services: Services,
  actor: Member,
  seen: Message,
  customId: string,
  values?: string[],
): Exchange {
  const { member, channel } = enter(services, actor, seen.channelId);
  const source = services.messages.find(seen.channelId, seen.id);
  if (!source) throw new ClientRefusal('client-message-gone');
  if (source.visibleTo && source.visibleTo !== member.id)
    throw new Error(`${member.username} cannot see that message.`);
  const type = values ? ComponentType.stringSelect : ComponentType.button;
  const component = flatten(seen.components).find((each) => each.custom_id === customId && each.type === type);
  if (!component) throw new Error(`That message has no ${values ? 'menu' : 'button'} "${customId}".`);
  if (component.disabled) throw new Error(`"${customId}" is disabled.`);
  if (values) {
    const stray = values.find((value) => !component.options?.some((option) => option.value === value));
    if (stray !== undefined) throw new ClientRefusal('client-not-offered', { menu: customId, value: stray });
    if (values.length < (component.min_values ?? 1) || values.length > (component.max_values ?? 1))
      throw new Error(`"${customId}" does not take ${values.length} values.`);
  }
  const data = { custom_id: customId, component_type: type, values };
  return services.interactions.begin({ type: InteractionType.component, member, channel, source, data });
}

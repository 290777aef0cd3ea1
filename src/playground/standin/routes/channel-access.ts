import type { Call } from '../api/route.js';
import { ApiError } from '../errors.js';
import type { Channel, Message } from '../model.js';
import { allows, Permission } from '../permissions.js';
import type { World } from '../world.js';

/** The checks on the bot's own requests in a channel. Each throws what Discord would answer. */
export class ChannelAccess {
  constructor(private readonly world: World) {}

  visible({ params: [id = ''] }: Call): Channel {
    const channel = this.world.channels.get(id);
    if (!channel) throw new ApiError(404, 10003, 'Unknown Channel');
    if (!this.world.botSees(channel)) throw new ApiError(403, 50001, 'Missing Access');
    return channel;
  }

  demand(channel: Channel, needed: bigint, code = 50013, reason = 'Missing Permissions'): void {
    if (!allows(this.world.botPermissions(channel), needed)) throw new ApiError(403, code, reason);
  }

  demandUnlocked(channel: Channel): void {
    if (channel.locked) this.demand(channel, Permission.manageThreads, 160005, 'Thread is locked');
  }

  publicMessage(channel: Channel, id = ''): Message {
    const message = this.world.messages.get(channel.id)?.get(id);
    if (!message || message.visibleTo) throw new ApiError(404, 10008, 'Unknown Message');
    return message;
  }
}

import { randomUUID } from 'node:crypto';
import type { Gateway } from '../gateway.js';
import { FILE_LIMIT } from '../messages/rules.js';
import type { Attachment, Channel, Invocation, Member, Message } from '../model.js';
import { channelJson, memberJson, messageJson, partialGuildJson, userJson } from '../payloads.js';
import type { World } from '../world.js';
import { Exchange } from './exchange.js';

export const InteractionType = { command: 2, component: 3, autocomplete: 4 } as const;
/** However low `keep` is, an interaction that the bot may still be working on is not forgotten. */
const IN_FLIGHT_MS = 10_000;

export interface Action {
  type: number;
  member: Member;
  channel: Channel;
  data: object;
  invocation?: Invocation;
  files?: Attachment[];
  focusedType?: number;
  /** The message that holds the component. */
  source?: Message;
}

export interface Interaction extends Action {
  exchange: Exchange;
  token: string;
  createdAt: number;
  payload: object;
  /** Each delivery earns one attempt to acknowledge, so losing a race to a duplicate is not the bot's fault. */
  attemptsLeft: number;
  original?: Message;
}

export class Interactions {
  /** Oldest first. */
  private readonly byToken = new Map<string, Interaction>();
  private readonly byExchange = new WeakMap<Exchange, Interaction>();

  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
  ) {}

  find(token: string): Interaction | undefined {
    return this.byToken.get(token);
  }

  begin(action: Action): Exchange {
    const { world } = this;
    const { member, channel, source } = action;
    const state = world.guild(channel.guildId);
    const guild = state && partialGuildJson(state.guild);
    const exchange = new Exchange(world.nextId());
    const token = randomUUID().repeat(5).replaceAll('-', '');
    const place = guild
      ? { guild, guild_id: guild.id, guild_locale: guild.locale, member: memberJson(member), context: 0 }
      : { user: userJson(member), context: 1 };
    const payload = {
      ...place,
      id: exchange.id,
      application_id: world.bot.id,
      type: action.type,
      token,
      version: 1,
      data: action.data,
      channel: channelJson(world, channel),
      channel_id: channel.id,
      message: source && messageJson(world, source),
      locale: member.locale,
      // The docs do not say that these shrink where the bot user is absent, so a bot must not count on it.
      app_permissions: String(world.botPermissions(channel)),
      attachment_size_limit: FILE_LIMIT,
      entitlements: [],
      authorizing_integration_owners: { 0: guild?.id ?? '0' },
    };
    const interaction: Interaction = { ...action, exchange, token, payload, createdAt: world.now(), attemptsLeft: 0 };
    this.byToken.set(token, interaction);
    this.byExchange.set(exchange, interaction);
    this.forgetOldest();
    this.deliver(exchange);
    return exchange;
  }

  deliver(exchange: Exchange): void {
    const interaction = this.byExchange.get(exchange);
    if (!interaction) throw new Error('That exchange belongs to another stand-in.');
    const received = this.gateway.dispatch(interaction.channel.guildId, 'INTERACTION_CREATE', interaction.payload);
    interaction.attemptsLeft += Math.max(received, 1);
  }

  abandon(): void {
    for (const { exchange } of this.byToken.values()) exchange.settle(false);
  }

  private forgetOldest(): void {
    const { keep, channels } = this.world;
    for (const { token, exchange, files } of this.byToken.values()) {
      if (this.byToken.size <= keep * channels.size || exchange.ageMs < IN_FLIGHT_MS) return;
      this.byToken.delete(token);
      this.world.dropFiles(files ?? []);
    }
  }
}

import type { APIInteractionDataResolvedGuildMember, BaseInteraction, GuildMember, User } from 'discord.js';
import type { Language } from '../../i18n/text.js';
import type { Place } from '../../manager/channel/record.js';
import type { Player } from '../../manager/members/players.js';
import type { Scheduler } from '../../manager/scheduler/scheduler.js';
import type { Announcer } from '../delivery/announcer.js';
import type { Services } from '../delivery/bot-api.js';
import type { Computers } from '../delivery/computers.js';
import type { Answerable, Responder } from '../delivery/responder.js';

/** What every handler may use. */
export interface Host extends Services {
  readonly announcer: Announcer;
  readonly computers: Computers;
  readonly scheduler: Scheduler;
  readonly privacyUrl?: string | undefined;
  readonly keepDays?: number | undefined;
}

/** Who is asking, and where. */
export interface Asker extends Host {
  readonly place: Place;
  readonly player: Player;
  /** The asker's own. */
  readonly language: Language;
}

export interface Request<Interaction extends Answerable = Answerable> extends Asker {
  readonly interaction: Interaction;
  readonly reply: Responder;
}

type Member = GuildMember | Pick<APIInteractionDataResolvedGuildMember, 'nick'> | BaseInteraction['member'];

export function playerOf(user: User, member: Member): Player {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return { id: user.id, name: nickname ?? user.displayName, username: user.username };
}

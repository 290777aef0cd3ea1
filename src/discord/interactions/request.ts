import type { APIInteractionDataResolvedGuildMember, BaseInteraction, GuildMember, User } from 'discord.js';
import type { Language } from '../../i18n/catalogue.js';
import type { Jobs } from '../../jobs/types.js';
import type { Place } from '../../manager/match/record.js';
import type { Player } from '../../manager/members/players.js';
import type { Id } from '../../store/record.js';
import type { Announcer, Services } from '../delivery/announcer.js';
import type { Computers } from '../delivery/computers.js';
import type { Answerable, Responder } from '../delivery/responder.js';

/** What every handler may use. */
export interface Host extends Services {
  readonly announcer: Announcer;
  readonly computers: Computers;
  readonly jobs: Jobs;
  readonly contests: ContestQueue;
}

/** Plays the matches between programs that are booked in the store. */
export interface ContestQueue {
  readonly full: boolean;
  /** Starts on a booking whose lease ends by `lostBy`, and returns without waiting for the result. */
  take(id: Id, lostBy: number, request?: Request): Promise<void>;
}

/** Who is asking, and where. */
export interface Asker extends Host {
  readonly place: Place;
  readonly player: Player;
  /** For private text. */
  readonly language: Language;
  /** For public text. */
  readonly serverLanguage: Language;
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

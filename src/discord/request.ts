import type { APIInteractionDataResolvedGuildMember, BaseInteraction, GuildMember, User } from 'discord.js';
import type { Pool } from '../jobs/pool.js';
import type { Player } from '../manager/players.js';
import type { Place } from '../manager/records.js';
import type { Language } from '../text/catalogue.js';
import type { Announcer, Services } from './announcer.js';
import type { Computers } from './computers.js';
import type { Answerable, Responder } from './responder.js';

/** What every handler may use. */
export interface Host extends Services {
  readonly announcer: Announcer;
  readonly computers: Computers;
  /** Where replays are drawn. */
  readonly films: Pool;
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

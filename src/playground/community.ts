import { discordLocalesOf, type Language, languageOf } from '../i18n/text.js';
import { Clock } from './clock.js';
import {
  type Channel,
  EVERYDAY_PERMISSIONS,
  type Exchange,
  type Guild,
  type Member,
  Permission,
  type StandIn,
} from './standin/index.js';

const OTHER_NAMES = ['Cleo', 'Dan', 'Eve', 'Finn', 'Gus', 'Hana'];

/** The playground's one server. Its ids are fixed, because stored games refer to them. */
export class Community {
  readonly guild: Guild;
  readonly lobby: Channel;
  readonly members: readonly [Member, Member, ...Member[]];
  /** By member id. */
  readonly latestActions = new Map<string, Exchange>();
  newcomer = true;

  constructor(
    readonly discord: StandIn,
    readonly clock = new Clock(),
  ) {
    const guild = discord.addGuild({ id: '1100000000000000000', name: 'Tourelle', community: true });
    const permissions = EVERYDAY_PERMISSIONS | Permission.manageGuild;
    this.guild = guild;
    this.lobby = discord.addChannel(guild, { id: '1100000000000000011', name: 'general' });
    discord.addChannel(guild, { id: '1100000000000000012', name: 'games' });
    discord.addChannel(guild, { id: '1100000000000000013', name: 'arena' });
    this.members = [
      discord.addMember(guild, { id: '1100000000000000021', username: 'ann', displayName: 'Ann', permissions }),
      discord.addMember(guild, { id: '1100000000000000022', username: 'bob', displayName: 'Bob' }),
      ...OTHER_NAMES.map((displayName, index) =>
        discord.addMember(guild, {
          id: `11000000000000000${23 + index}`,
          username: displayName.toLowerCase(),
          displayName,
        }),
      ),
    ];
  }

  get language(): Language {
    return languageOf(this.guild.locale);
  }

  set language(language: Language) {
    const [locale = 'en-US'] = discordLocalesOf(language);
    for (const speaker of [this.guild, ...this.members]) speaker.locale = locale;
  }

  member(id: string): Member | undefined {
    return this.members.find((member) => member.id === id);
  }

  /** The channels, the threads from the newest, then the member's conversation with the bot. */
  channelsOf(member: Member): Channel[] {
    const { channels } = this.discord;
    return [
      ...channels.filter(({ guildId, parentId }) => guildId && !parentId),
      ...channels.filter(({ parentId }) => parentId).reverse(),
      ...channels.filter(({ recipient }) => recipient?.id === member.id),
    ];
  }
}

import { parseCommands } from './command-rules.js';
import { ApiError, Violation } from './errors.js';
import { botMemberJson, guildJson, memberJson, OWNER, userJson } from './payloads.js';
import type { Call, Handler, Routes, Services } from './route.js';
import type { GuildState } from './world.js';

const DAILY_IDENTIFIES = 1000;

/** The bot's own account and commands, and what it may look up. */
export function applicationRoutes({ world, gateway, commands }: Services): Routes {
  function joined(id: string | undefined): GuildState {
    const guild = world.guild(id);
    if (!guild) throw new ApiError(404, 10004, 'Unknown Guild');
    return guild;
  }

  function scope({ params: [applicationId, guildId] }: Call): string | undefined {
    if (applicationId !== world.bot.id) throw new Violation(404, 10002, 'Unknown Application');
    return guildId === undefined ? undefined : joined(guildId).guild.id;
  }

  const list: Handler = (call) => commands.json(scope(call), call.query.get('with_localizations') === 'true');
  const replace: Handler = (call) => {
    commands.replace(parseCommands(call.json), scope(call));
    return commands.json(scope(call), true);
  };
  const application: Handler = () => ({
    id: world.bot.id,
    name: world.bot.username,
    description: '',
    icon: null,
    flags: 0,
    bot: userJson(world.bot),
    bot_public: true,
    bot_require_code_grant: false,
    owner: userJson(OWNER),
    approximate_guild_count: world.guilds.size,
  });

  return {
    'GET /gateway/bot': () => ({
      url: gateway.url,
      shards: 1,
      session_start_limit: {
        total: DAILY_IDENTIFIES,
        remaining: Math.max(0, DAILY_IDENTIFIES - gateway.identifies),
        reset_after: 86_400_000,
        max_concurrency: 16,
      },
    }),
    'GET /users/@me': () => userJson(world.bot),
    'GET /users/{user_id}': ({ params: [id = ''] }) => {
      const user = id === world.bot.id ? world.bot : world.users.get(id);
      if (!user) throw new ApiError(404, 10013, 'Unknown User');
      return userJson(user);
    },
    'GET /applications/@me': application,
    'GET /oauth2/applications/@me': application,
    'GET /applications/{application_id}/commands': list,
    'PUT /applications/{application_id}/commands': replace,
    'GET /applications/{application_id}/guilds/{guild_id}/commands': list,
    'PUT /applications/{application_id}/guilds/{guild_id}/commands': replace,
    'GET /guilds/{guild_id}': ({ params: [id] }) => guildJson(world, joined(id)),
    'GET /guilds/{guild_id}/members/{user_id}': ({ params: [guildId, userId = ''] }) => {
      const member = joined(guildId).members.get(userId);
      if (userId === world.bot.id) return botMemberJson(world);
      if (!member) throw new ApiError(404, 10007, 'Unknown Member');
      return memberJson(member);
    },
  };
}

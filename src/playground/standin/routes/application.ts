import type { Call, Handler, Routes, Services } from '../api/route.js';
import { parseCommands } from '../commands/rules.js';
import { ApiError, Violation } from '../errors.js';
import { botMemberJson, memberJson, OWNER, userJson } from '../payloads.js';

const DAILY_IDENTIFIES = 1000;

/** The bot's own account and commands, and what it may look up. */
export function applicationRoutes({ world, gateway, commands }: Services): Routes {
  function requireOurs({ params: [applicationId] }: Call): void {
    if (applicationId !== world.bot.id) throw new Violation(404, 10002, 'Unknown Application');
  }

  const installParams = (): object => ({ scopes: world.installScopes, permissions: String(world.installPermissions) });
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
    approximate_guild_count: world.joinedGuilds.length,
    install_params: installParams(),
    integration_types_config: { 0: { oauth2_install_params: installParams() } },
  });

  return {
    'GET /gateway/bot': () => ({
      url: gateway.url,
      shards: 1,
      session_start_limit: {
        total: DAILY_IDENTIFIES,
        remaining: gateway.identifiesUsedUp ? 0 : Math.max(0, DAILY_IDENTIFIES - gateway.identifies),
        reset_after: 86_400_000,
        max_concurrency: 16,
      },
    }),
    'GET /applications/@me': application,
    'GET /applications/{application_id}/commands': (call) => {
      requireOurs(call);
      return commands.json(call.query.get('with_localizations') === 'true');
    },
    'PUT /applications/{application_id}/commands': (call) => {
      requireOurs(call);
      commands.replace(parseCommands(call.json));
      return commands.json(true);
    },
    'GET /guilds/{guild_id}/members/{user_id}': ({ params: [guildId, userId = ''] }) => {
      const guild = world.guild(guildId);
      if (!guild) throw new ApiError(404, 10004, 'Unknown Guild');
      if (!guild.guild.botUser) throw new ApiError(403, 50001, 'Missing Access');
      const member = guild.members.get(userId);
      if (userId === world.bot.id) return botMemberJson(world);
      if (!member) throw new ApiError(404, 10007, 'Unknown Member');
      return memberJson(member);
    },
  };
}

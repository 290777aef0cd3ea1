import type { APIApplication, REST, RESTGetAPIGatewayBotResult } from 'discord.js';
import type { Config } from '../config.js';
import { ONE_SHARD } from '../shards.js';
import type { Finding } from './checks.js';
import { whyNoToken } from './no-token.js';

// Each check imports what it needs as it runs, so that doctor can report a dependency that is missing.

const INSTALLATION = 'On the Installation page of the Developer Portal';

type Report = (subject: string, check: () => Promise<Finding>) => Promise<Finding>;

interface Account {
  readonly rest: REST;
  readonly application: APIApplication;
}

export async function checkDiscord(config: Config, report: Report): Promise<Finding[]> {
  let account: Account | undefined;
  const token = await report('Token', async () => {
    if (config.token === undefined) return noToken(config);
    const { fetchApplication, impatientRest } = await import('../discord/connection/client.js');
    const rest = impatientRest(config.token, config.apiUrl);
    account = { rest, application: await fetchApplication(rest) };
    return checkApplication(account);
  });
  const withAccount = (subject: string, check: (account: Account) => Promise<Finding>): Promise<Finding> =>
    report(subject, async () =>
      account ? check(account) : { state: 'note', text: 'Not checked: that needs Discord to accept the token.' },
    );
  return [
    token,
    await withAccount('Commands', (account) => checkCommands(account, config)),
    await withAccount('Install', checkInstallation),
    await withAccount('Gateway', ({ rest }) => checkGateway(rest, config)),
  ];
}

function noToken({ production }: Config): Finding {
  const why = whyNoToken(process.env, process.cwd());
  return production
    ? { state: 'fail', text: why }
    : { state: 'note', text: `${why} Until then, Tourelle opens the playground.` };
}

async function checkApplication({ application }: Account): Promise<Finding> {
  if (application.interactions_endpoint_url) {
    return {
      state: 'fail',
      text: 'Discord sends this bot’s commands to a web address: empty Interactions Endpoint URL in the Developer Portal.',
    };
  }
  const { inviteUrl } = await import('../discord/messages/invite.js');
  return { state: 'ok', text: `It belongs to ${application.name}. Invite link: ${inviteUrl(application.id)}` };
}

async function checkCommands({ rest, application }: Account, { games }: Config): Promise<Finding> {
  const [{ areUpToDate, fetchCommands }, { commandsWith }, { openLibrary }] = await Promise.all([
    import('../discord/connection/registration.js'),
    import('../../commands/index.js'),
    import('../library/hosted/index.js'),
  ]);
  const commands = commandsWith((await openLibrary(games)).games);
  return areUpToDate(await fetchCommands(rest, application.id).catch(rethrowExplained), commands)
    ? { state: 'ok', text: `All ${commands.length} are registered and up to date.` }
    : {
        state: 'fail',
        text: 'Those that Discord has are missing or out of date: start the bot, and it registers them, or its log says why not.',
      };
}

/** What the Add App button on the bot's profile installs. The invite link does not depend on it. */
async function checkInstallation({ application }: Account): Promise<Finding> {
  const [{ ApplicationIntegrationType, OAuth2Scopes, PermissionsBitField }, { INVITE_PERMISSIONS }] = await Promise.all(
    [import('discord.js'), import('../discord/messages/invite.js')],
  );
  const { integration_types_config: contexts, install_params, custom_install_url } = application;
  const inServers = contexts?.[ApplicationIntegrationType.GuildInstall];
  if (contexts && !inServers)
    return { state: 'fail', text: `No server can add the bot. ${INSTALLATION}, tick Guild Install.` };
  const defaults = inServers?.oauth2_install_params ?? install_params;
  if (custom_install_url || !defaults) return { state: 'ok', text: 'Servers add the bot by a link of yours.' };
  const missing = new PermissionsBitField(BigInt(defaults.permissions)).missing(INVITE_PERMISSIONS);
  const permissions = missing.map((name) => name.replace(/\B[A-Z]/g, ' $&')).join(', ');
  if (!defaults.scopes.includes(OAuth2Scopes.Bot)) {
    return {
      state: 'note',
      text: `Add App installs the commands without the bot user, so those servers get no reminders or threads. ${INSTALLATION}, add the scope "bot" under Guild Install${permissions && `, with ${permissions}`}.`,
    };
  }
  return permissions
    ? { state: 'note', text: `Add App asks for too little. ${INSTALLATION}, add ${permissions} under Guild Install.` }
    : { state: 'ok', text: 'Add App installs the bot user, with its permissions.' };
}

async function checkGateway(rest: REST, { shards = ONE_SHARD }: Config): Promise<Finding> {
  const [{ Routes }, { connectionsUsedUp }] = await Promise.all([
    import('discord.js'),
    import('../discord/connection/failures.js'),
  ]);
  const gateway = (await rest.get(Routes.gatewayBot()).catch(rethrowExplained)) as RESTGetAPIGatewayBotResult;
  const { remaining, total, reset_after: resetInMs } = gateway.session_start_limit;
  return remaining < shards.ids.length
    ? { state: 'fail', text: connectionsUsedUp(resetInMs) }
    : { state: 'ok', text: `${remaining} of the day’s ${total} connections are left.` };
}

async function rethrowExplained(error: unknown): Promise<never> {
  throw (await import('../discord/connection/failures.js')).connectionError(error);
}

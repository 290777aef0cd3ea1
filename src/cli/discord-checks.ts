import type { Config } from '../config.js';
import type { Finding } from './checks.js';
import { whyNoToken } from './no-token.js';

export async function checkToken(config: Config): Promise<Finding> {
  if (config.token === undefined) {
    const why = whyNoToken(process.env, process.cwd());
    return config.production
      ? { state: 'fail', text: why }
      : { state: 'note', text: `${why} Until then, Tourelle opens the playground.` };
  }
  const { inspectApplication, inviteUrl } = await import('../discord/connection/client.js');
  const { application } = await inspectApplication(config.token, config.apiUrl);
  if (application.interactions_endpoint_url) {
    return {
      state: 'fail',
      text: 'Discord sends this bot’s commands to a web address: empty Interactions Endpoint URL in the Developer Portal.',
    };
  }
  return { state: 'ok', text: `It belongs to ${application.name}. Invite link: ${inviteUrl(application.id)}` };
}

export async function checkCommands({ token = '', apiUrl }: Config): Promise<Finding> {
  const { connectionError, inspectApplication } = await import('../discord/connection/client.js');
  const [{ areRegistered }, { COMMANDS }] = await Promise.all([
    import('../discord/connection/registration.js'),
    import('../../commands/index.js'),
  ]);
  const { rest, application } = await inspectApplication(token, apiUrl);
  const registered = await areRegistered(rest, application.id, COMMANDS).catch((error: unknown) => {
    throw connectionError(error);
  });
  return registered
    ? { state: 'ok', text: `All ${COMMANDS.length} are registered and up to date.` }
    : {
        state: 'fail',
        text: 'Those that Discord has are missing or out of date: start the bot, and it registers them.',
      };
}

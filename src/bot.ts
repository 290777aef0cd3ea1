import { setTimeout as delay } from 'node:timers/promises';
import { Events } from 'discord.js';
import { COMMANDS } from '../commands/index.js';
import type { Config } from './config.js';
import { Announcer } from './discord/announcer.js';
import { connectionError, createClient, inviteUrl, logIn } from './discord/client.js';
import { register } from './discord/registration.js';
import { Router } from './discord/router.js';
import { Sweeper } from './discord/sweeper.js';
import { GAMES } from './games/index.js';
import type { Log } from './log.js';
import { Manager } from './manager/manager.js';
import { openBackend } from './store/open.js';
import { Store } from './store/store.js';

const DISCONNECT_MS = 2000;

export interface Bot {
  readonly name: string;
  readonly inviteUrl: string;
  /** Resolves once no interaction is being handled. */
  idle(): Promise<void>;
  /** Finishes the turns under way, then disconnects. */
  stop(): Promise<void>;
}

export interface BotOptions {
  readonly log: Log;
  readonly now?: () => number;
}

/** Opens the store, connects to Discord and registers the commands. */
export async function startBot(config: Config, { log, now }: BotOptions): Promise<Bot> {
  const store = new Store(await openBackend(config.store));
  const manager = new Manager(store, GAMES, now);
  const client = createClient(config.apiUrl, log);
  const host = { manager, announcer: new Announcer(manager, client.rest, log), log };
  const router = new Router(host, COMMANDS);
  const sweeper = new Sweeper(host);
  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));

  const stop = async (): Promise<void> => {
    client.removeAllListeners(Events.InteractionCreate);
    await Promise.all([router.idle(), sweeper.stop()]);
    // discord.js never finishes this in mid-handshake.
    await Promise.race([client.destroy(), delay(DISCONNECT_MS, undefined, { ref: false })]);
    await store.close();
  };

  try {
    const { application, user } = await logIn(client, config.token ?? '');
    const changed = await register(client.rest, application.id, COMMANDS).catch((error: unknown) => {
      throw connectionError(error);
    });
    if (changed) log.info('The commands were registered');
    sweeper.start();
    return { name: user.username, inviteUrl: inviteUrl(application.id), idle: () => router.idle(), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

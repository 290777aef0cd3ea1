import { availableParallelism } from 'node:os';
import { setTimeout as delay } from 'node:timers/promises';
import { Events } from 'discord.js';
import { COMMANDS } from '../commands/index.js';
import { COLLECTIONS } from './collections.js';
import type { Config } from './config.js';
import { BOOKINGS } from './contest/records.js';
import { ContestRunner, MAX_MATCHES_IN_PROCESS } from './contest/runner.js';
import { Announcer } from './discord/announcer.js';
import { connectionError, createClient, inviteUrl, logIn } from './discord/client.js';
import { Computers } from './discord/computers.js';
import { Postman } from './discord/postman.js';
import { register } from './discord/registration.js';
import { Router } from './discord/router.js';
import { Sweeper } from './discord/sweeper.js';
import { Watcher } from './discord/watcher.js';
import { GAMES } from './games/index.js';
import { Pool } from './jobs/pool.js';
import type { Log } from './log.js';
import { Manager } from './manager/manager.js';
import { openBackend } from './store/open.js';
import { Store } from './store/store.js';

const DISCONNECT_MS = 2000;
const MAX_WAITING_REPLAYS = 8;
const MAX_WAITING_TRIALS = 8;
const MAX_WAITING_THOUGHTS = 1000;

export interface Bot {
  readonly name: string;
  readonly inviteUrl: string;
  /** Resolves once no interaction is being handled. */
  idle(): Promise<void>;
  /** Does whatever time has made due, without waiting for the next sweep. */
  catchUp(): Promise<void>;
  /** Finishes the turns under way, then disconnects. */
  stop(): Promise<void>;
}

export interface BotOptions {
  readonly log: Log;
  readonly now?: () => number;
}

/** Opens the store, connects to Discord and registers the commands. */
export async function startBot(config: Config, { log, now }: BotOptions): Promise<Bot> {
  const store = new Store(await openBackend(config.store), COLLECTIONS);
  const manager = new Manager(store, GAMES, now);
  const client = createClient(config.apiUrl, log);
  const services = { manager, postman: new Postman(client.rest), log };
  const films = new Pool({ threads: 1, maxWaiting: MAX_WAITING_REPLAYS });
  const announcer = new Announcer(services);
  const thinkers = new Pool({ threads: Math.max(1, availableParallelism() - 1), maxWaiting: MAX_WAITING_THOUGHTS });
  const computers = new Computers(services, announcer, thinkers);
  const trials = new Pool({ threads: 1, maxWaiting: MAX_WAITING_TRIALS });
  const arena = new Pool({ threads: Math.max(1, availableParallelism() >> 1), maxWaiting: MAX_MATCHES_IN_PROCESS });
  const contests = new ContestRunner(services, arena);
  const host = { ...services, announcer, computers, films, trials, contests };
  const watcher = new Watcher(client, host);
  const router = new Router(host, COMMANDS);
  const sweeper = new Sweeper(host, { [BOOKINGS.name]: (id, lostBy) => contests.take(id, lostBy) });
  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));

  const stop = async (): Promise<void> => {
    client.removeAllListeners(Events.InteractionCreate);
    await Promise.all([router.idle(), sweeper.stop(), watcher.stop(), computers.stop(), contests.stop()]);
    await Promise.all([films, trials, arena].map((jobs) => jobs.close()));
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
    watcher.catchUp();
    sweeper.start();
    const catchUp = (): Promise<void> =>
      watcher
        .idle()
        .then(() => sweeper.sweep())
        .then(() => computers.idle());
    return { name: user.username, inviteUrl: inviteUrl(application.id), idle: () => router.idle(), catchUp, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

import { type Client, Events, Status } from 'discord.js';
import pTimeout from 'p-timeout';
import { commandsWith } from '../commands/index.js';
import { newsDuty } from './beans/bookings/news.js';
import { bookingDuty, contestMessage } from './beans/bookings/play.js';
import { beansContest } from './beans/contest/game.js';
import { contestDuty } from './beans/contest/run.js';
import { COLLECTIONS } from './collections.js';
import { type Config, queueOf } from './config.js';
import { createClient, fetchApplication, logIn, shutOut } from './discord/connection/client.js';
import { discordClock } from './discord/connection/clock.js';
import { register } from './discord/connection/registration.js';
import { Watcher } from './discord/connection/watcher.js';
import { Announcer } from './discord/delivery/announcer.js';
import { BotApi } from './discord/delivery/bot-api.js';
import { Computers } from './discord/delivery/computers.js';
import { hostDuties } from './discord/delivery/duties.js';
import { erasureDuty, renameDuty } from './discord/delivery/erasures.js';
import { tournamentDuties } from './discord/delivery/tournaments.js';
import { Router } from './discord/interactions/router.js';
import { inviteUrl } from './discord/messages/invite.js';
import { GAMES } from './games/index.js';
import type { HostError } from './host-error.js';
import { createJobs } from './jobs/index.js';
import { type Library, openLibrary } from './library/hosted/index.js';
import type { Log } from './log.js';
import { Manager } from './manager/manager.js';
import { countEarlierMatches } from './manager/results/profile-counts.js';
import { planRetention, retentionDuties } from './manager/results/retention.js';
import { Scheduler } from './manager/scheduler/scheduler.js';
import { noteLoadedGames } from './manager/suspension/sweep.js';
import type { Monitor } from './monitor.js';
import type { Game } from './sdk/contract.js';
import { ONE_SHARD } from './shards.js';
import type { Backend } from './store/backends/backend.js';
import { openBackend, whyUnwritable } from './store/backends/open.js';
import { migrate } from './store/migrations/index.js';
import { Store } from './store/store.js';

const DISCONNECT_MS = 2000;
const MAX_DUE_COUNTED = 1000;

export interface Bot {
  readonly name: string;
  readonly inviteUrl: string;
  /** Resolves if Discord will have no more of this connection, as after a reset of the token. */
  readonly failure: Promise<HostError>;
  /** Resolves once no interaction is being handled. */
  idle(): Promise<void>;
  /** Does whatever time has made due, without waiting for the scheduler's next look. */
  catchUp(): Promise<void>;
  /** Finishes the turns under way, then disconnects. */
  stop(): Promise<void>;
}

export interface BotOptions {
  readonly log: Log;
  readonly now?: () => number;
  readonly monitor?: Monitor | undefined;
  /** In place of the shipped games. */
  readonly games?: readonly Game[];
  /** What `config.games` gives, if the caller has loaded it already. */
  readonly library?: Library | undefined;
}

/** Opens and upgrades the store, registers the commands and connects to Discord. */
export async function startBot(config: Config, options: BotOptions): Promise<Bot> {
  const { log, now, monitor, games = GAMES } = options;
  const { shards = ONE_SHARD, token = '' } = config;
  const library = options.library ?? (await openLibrary(config.games));
  const commands = commandsWith(library.games);
  const backend = await openBackend(config.store);
  const store = new Store(backend, COLLECTIONS);
  const manager = new Manager(store, [...games, ...library.games], now, [beansContest]);
  const client = createClient(config.apiUrl, log, shards);
  const jobs = await createJobs(queueOf(config), log, library.files);
  const services = { manager, api: new BotApi(client.rest, shards), jobs, log };
  const announcer = new Announcer(services, contestMessage(services));
  const computers = new Computers(services, announcer);
  const duties = [
    ...hostDuties(services, announcer, computers),
    ...tournamentDuties({ ...services, announcer }),
    bookingDuty({ ...services, announcer }),
    newsDuty(services),
    contestDuty({ ...services, announcer }),
    erasureDuty({ ...services, announcer, computers }),
    renameDuty(services, () => client.user?.id),
    ...retentionDuties(manager, config.keepDays, log),
  ];
  const scheduler = new Scheduler(manager, log, duties, () => services.api.room());
  const watcher = new Watcher(client, services, shards);
  const host = {
    ...services,
    announcer,
    computers,
    scheduler,
    privacyUrl: config.privacyUrl,
    keepDays: config.keepDays,
  };
  const router = new Router(host, commands, discordClock(client.rest, manager.now), monitor?.observe);
  client.on(Events.InteractionCreate, (interaction) => router.receive(interaction));
  if (monitor) report(monitor, client, manager, backend);

  const stopping = new AbortController();
  const stop = async (): Promise<void> => {
    stopping.abort();
    client.removeAllListeners(Events.InteractionCreate);
    await Promise.all([router.idle(), scheduler.stop(), watcher.stop(), computers.stop()]);
    announcer.tidier.stop();
    // discord.js never finishes in mid-handshake, nor BullMQ while Redis is away.
    await pTimeout(Promise.all([client.destroy(), jobs.close()]), { milliseconds: DISCONNECT_MS, message: false });
    await store.close();
  };
  const catchUp = async (): Promise<void> => {
    await watcher.idle();
    await scheduler.catchUp();
    await computers.idle();
    await announcer.tidier.idle();
  };

  try {
    const unwritable = await whyUnwritable(backend, config.store);
    if (unwritable) log.error(unwritable);
    await migrate(store, log);
    await countEarlierMatches(store, log);
    await planRetention(manager, config.keepDays).catch((err: unknown) =>
      log.error({ err }, 'A change to KEEP_DAYS may wait for the next start'),
    );
    await store
      .finishPurge()
      .catch((err: unknown) => log.warn({ err }, 'The store’s file may still hold deleted data'));
    await noteLoadedGames(manager, [...library.files.keys()], log).catch((err: unknown) =>
      log.error({ err }, 'The matches of added or removed games wait for their next due time'),
    );
    // Before the gateway, whose connections are counted, so that a start that fails here costs none.
    const application = await fetchApplication(client.rest.setToken(token), log);
    await register(client.rest, application.id, commands, log, stopping.signal);
    const failure = shutOut(client);
    const { user } = await logIn(client, token);
    // The scheduler would otherwise delete a server that took the bot back while it was down.
    watcher.catchUp();
    await watcher.idle();
    scheduler.start();
    const idle = (): Promise<void> => router.idle();
    return { name: user.username, inviteUrl: inviteUrl(application.id), failure, idle, catchUp, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

function report(monitor: Monitor, client: Client, { store, now }: Manager, backend: Backend): void {
  monitor.check('gateway', () => client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready));
  monitor.check('store', () => backend.probe());
  monitor.gauge('servers', 'Servers on this process’s shards', () => client.guilds.cache.size);
  monitor.gauge(
    'due_records',
    `Records waiting for the scheduler, counted up to ${MAX_DUE_COUNTED}`,
    async () => (await store.due(now(), MAX_DUE_COUNTED)).length,
  );
}

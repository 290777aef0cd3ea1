import { type Config, loadConfig } from '../config.js';
import { HostError } from '../host-error.js';
import type { Library } from '../library/hosted/index.js';
import { createLog, type Log } from '../log.js';

const STOP_TIMEOUT_MS = 20_000;

export interface Service {
  /** Resolves if it cannot go on. */
  readonly failure?: Promise<Error>;
  stop(): Promise<void>;
}

/** Call it before anything is drawn: the canvas reads its back end from the environment on first use. */
export function chooseCanvas(backend: Config['canvasBackend']): void {
  if (backend) process.env.CANVAS_BACKEND = backend;
  else delete process.env.CANVAS_BACKEND;
}

/** The settings of this process. It also chooses the canvas. */
export function configure(): Config {
  const config = loadConfig(process.env, process.cwd());
  chooseCanvas(config.canvasBackend);
  return config;
}

/** Loads the games of `GAMES`, if it is set, and names those left out. Not through the log, whose level could hide them. */
export async function loadLibrary({ games }: Config): Promise<Library | undefined> {
  if (!games) return undefined;
  const library = await (await import('../library/hosted/index.js')).openLibrary(games);
  for (const fault of library.faults) console.warn(fault);
  return library;
}

/** Starts a service, and on SIGINT or SIGTERM lets it finish its work before the process ends. */
export async function runService(config: Config, start: (log: Log) => Promise<Service>): Promise<never> {
  const log = createLog(config.logLevel, { secrets: config.token === undefined ? [] : [config.token] });
  process.on('unhandledRejection', (err) => log.error({ err }, 'Unhandled rejection'));
  // Node's own report would print every field of the error, tokens included.
  process.on('uncaughtException', (err) => fail(err, log));
  // Until the service is up there is nothing to finish.
  let onSignal: () => void = () => process.exit(0);
  // The listeners stay: under npm, one Ctrl+C arrives twice.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => onSignal());
  try {
    const service = await start(log);
    const failure = await new Promise<Error | undefined>((resolve) => {
      onSignal = () => resolve(undefined);
      void service.failure?.then(resolve);
    });
    setTimeout(() => fail(new Error(`Still not stopped after ${STOP_TIMEOUT_MS} ms`), log), STOP_TIMEOUT_MS);
    if (!failure) log.info('Stopping, once the work under way is done');
    await service.stop();
    if (failure) throw failure;
  } catch (error) {
    fail(error, log);
  }
  process.exit(0);
}

export function fail(error: unknown, log: Log): never {
  if (error instanceof HostError) {
    if (error.cause) log.debug({ err: error.cause }, 'Cause of the failure');
    console.error(error.message);
  } else {
    // Even a silent log says why the process ended.
    log.level = 'fatal';
    log.fatal({ err: error }, 'Tourelle stopped on an unexpected error');
  }
  process.exit(1);
}

import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { z } from 'zod';
import { readEnvFile } from './env-file.js';
import { HostError } from './host-error.js';
import type { Shards } from './shards.js';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const CANVAS_BACKENDS = ['canvas', 'napi'] as const;
const DEFAULT_STORE_URL = 'sqlite://data/tourelle.sqlite';
const SQLITE_SCHEME = /^sqlite:\/\//i;
const REDIS_SCHEME = /^rediss?:\/\//i;
const POSTGRES_SCHEME = /^postgres(ql)?:\/\//i;
const ENCODE_PASSWORD = 'percent-encode the password (%2F for /, %23 for #, %3F for ?, %25 for %)';
const NOT_REDIS = `is not a Redis address: write it like redis://:PASSWORD@HOST:6379, and ${ENCODE_PASSWORD}`;
const PADDING = /^[\s"'`‘’“”„«»]+|[\s"'`‘’“”„«»]+$/g;
/** The name or `=` pasted twice, the word `Bot`, and what systemd and Docker leave in: a comment, invisible characters. */
const AROUND_TOKEN = /^(DISCORD_TOKEN)?=|^Bot\s+|(?<=.)#.*|\p{Cf}/giu;

export type LogLevel = (typeof LOG_LEVELS)[number];

export interface Config {
  readonly token: string | undefined;
  /** `path` is absolute. */
  readonly store:
    | { readonly kind: 'sqlite'; readonly path: string }
    | { readonly kind: 'redis'; readonly url: string }
    | { readonly kind: 'postgres'; readonly url: string };
  /** The Redis for workers, if it is not the store. */
  readonly queueUrl?: string | undefined;
  /** Packages or folders to load, and the folder from which they are looked for. */
  readonly games?: { readonly specs: readonly string[]; readonly cwd: string } | undefined;
  /** One shard, when absent. */
  readonly shards?: Shards | undefined;
  readonly apiUrl: string | undefined;
  /** The host's privacy policy. */
  readonly privacyUrl?: string | undefined;
  /** How long a finished match is kept. For ever, when absent. */
  readonly keepDays?: number | undefined;
  readonly logLevel: LogLevel;
  readonly port?: number | undefined;
  /** A missing token is an error, not a wish for the playground. */
  readonly production?: boolean;
  readonly canvasBackend?: (typeof CANVAS_BACKENDS)[number] | undefined;
}

// A message finishes the sentence that the setting's name begins. None quotes the value, which may be a secret.
const Settings = z.object({
  DISCORD_TOKEN: z
    .string()
    .overwrite((token) => unquote(token.replace(AROUND_TOKEN, '')))
    .regex(/^[\w.=+/-]+$/, 'holds characters that no token has: copy it again from the Bot page of your application')
    .optional(),
  STORE_URL: z
    .string()
    .refine((url) => !REDIS_SCHEME.test(url) || namesRedis(url), NOT_REDIS)
    .refine(
      (url) => !POSTGRES_SCHEME.test(url) || namesPostgres(url),
      `is not a PostgreSQL address: write it like postgres://USER:PASSWORD@HOST:5432/DATABASE, and ${ENCODE_PASSWORD}`,
    )
    .refine(
      (url) => namesSqliteFile(url) || namesRedis(url) || namesPostgres(url),
      `must name a SQLite file, a PostgreSQL database or a Redis server: write it like ${DEFAULT_STORE_URL}, postgres://USER:PASSWORD@HOST/DATABASE or redis://127.0.0.1:6379, or leave it blank`,
    )
    .default(DEFAULT_STORE_URL),
  QUEUE_URL: z.string().refine(namesRedis, NOT_REDIS).optional(),
  GAMES: z
    .string()
    .transform((list) => [...new Set(list.split(',').map((spec) => unquote(spec)))].filter(Boolean))
    .optional(),
  DISCORD_API_URL: z
    .url({
      protocol: /^https?$/,
      error: 'must be a web address: write it like http://127.0.0.1:8080/api, or leave it blank',
    })
    // discord.js appends the version itself.
    .overwrite((url) => url.replace(/(\/v10)?\/*$/, ''))
    .optional(),
  PRIVACY_URL: z
    .url({
      protocol: /^https?$/,
      error: 'must be a web address: write it like https://example.org/privacy, or leave it blank',
    })
    // Percent-encoded, so that a space or a `>` cannot end the link early in Discord.
    .transform((url) => new URL(url).href)
    .optional(),
  KEEP_DAYS: z
    .string()
    .regex(
      /^[1-9]\d{0,4}$/,
      'is not a number of days: write a whole number from 1 to 99999, or leave it blank to keep finished matches for ever',
    )
    .transform(Number)
    .optional(),
  SHARD_COUNT: z
    .string()
    .regex(/^[1-9]\d{0,4}$/, 'is not a number of shards: write a whole number from 1 to 99999, or leave it blank')
    .transform(Number)
    .optional(),
  SHARD_IDS: z
    .string()
    .regex(/^\[?\s*\d+([\s,;]+\d+)*[\s,;]*\]?$/, 'is not a list of shards: write it like 0,1, or leave it blank')
    .transform((list) => [...new Set(list.match(/\d+/g)?.map(Number))])
    .optional(),
  PORT: z
    .string()
    .refine(
      (port) => /^\d{1,5}$/.test(port) && Number(port) <= 65_535,
      'is not a port: write a number up to 65535, or leave it blank',
    )
    .transform(Number)
    .optional(),
  NODE_ENV: z.string().toLowerCase().optional(),
  LOG_LEVEL: oneOf(LOG_LEVELS).default('info'),
  CANVAS_BACKEND: oneOf(CANVAS_BACKENDS).optional(),
});

export const SETTING_NAMES: readonly string[] = Object.keys(Settings.shape);

/** Reads each setting from `env`, or else from the `.env` file in `cwd`. A bad one throws a `HostError`. */
export function loadConfig(env: NodeJS.ProcessEnv, cwd: string): Config {
  const settings = readSettings(Settings, env, cwd);
  return {
    token: settings.DISCORD_TOKEN,
    store: storeAt(settings.STORE_URL, cwd),
    queueUrl: settings.QUEUE_URL && new URL(settings.QUEUE_URL).href,
    games: settings.GAMES && { specs: settings.GAMES, cwd },
    shards: shardsOf(settings.SHARD_COUNT, settings.SHARD_IDS),
    apiUrl: settings.DISCORD_API_URL,
    privacyUrl: settings.PRIVACY_URL,
    keepDays: settings.KEEP_DAYS,
    logLevel: settings.LOG_LEVEL,
    port: settings.PORT,
    production: settings.NODE_ENV === 'production',
    canvasBackend: settings.CANVAS_BACKEND,
  };
}

/** The address of the Redis through which bots and workers share jobs, if there is one. */
export function queueOf({ store, queueUrl }: Pick<Config, 'store' | 'queueUrl'>): string | undefined {
  return queueUrl ?? (store.kind === 'redis' ? store.url : undefined);
}

/** This setting alone, for a command that may run beside another project's `.env`. */
export function loadCanvasBackend(env: NodeJS.ProcessEnv, cwd: string): Config['canvasBackend'] {
  return readSettings(Settings.pick({ CANVAS_BACKEND: true }), env, cwd).CANVAS_BACKEND;
}

function readSettings<Wanted>(schema: z.ZodType<Wanted>, env: NodeJS.ProcessEnv, cwd: string): Wanted {
  const file = readEnvFile(cwd);
  const values = SETTING_NAMES.map((name) => [name, unquote(env[name]) || unquote(file[name]) || undefined]);
  const checked = schema.safeParse(Object.fromEntries(values));
  if (checked.success) return checked.data;
  const [issue] = checked.error.issues;
  const name = String(issue?.path[0]);
  throw new HostError(`${name} in ${unquote(env[name]) ? 'the environment' : '.env'} ${issue?.message}.`);
}

function unquote(value = ''): string {
  return value.replace(PADDING, '');
}

function oneOf<const Choice extends string>(choices: readonly Choice[]): z.ZodType<Choice, string> {
  const error = `is not a known value: choose one of ${choices.join(', ')}, or leave it blank`;
  return z.string().toLowerCase().pipe(z.enum(choices, { error }));
}

function storeAt(url: string, cwd: string): Config['store'] {
  if (namesRedis(url)) return { kind: 'redis', url: new URL(url).href };
  if (namesPostgres(url)) return { kind: 'postgres', url: new URL(withHost(url)).href };
  return { kind: 'sqlite', path: resolve(cwd, sqlitePath(url)) };
}

function namesSqliteFile(url: string): boolean {
  // Refused: no name, a folder, a store in memory (it loses every game), and a Windows path whose \n became a line break.
  return SQLITE_SCHEME.test(url) && !/[/\\]$|:memory:|\p{Cc}/u.test(url);
}

function sqlitePath(url: string): string {
  return url
    .replace(SQLITE_SCHEME, '')
    .replace(/^\/(?=[a-z]:[/\\])/i, '')
    .replace(/^~(?=[/\\])/, () => homedir());
}

function namesRedis(url: string): boolean {
  // A bare / ? or # ends the host, so the start of the password would be taken for the address.
  return /^rediss?:\/\/([^/?#]*@)?[^/@]+(\/\d*)?$/i.test(url) && isDecodable(url);
}

function namesPostgres(url: string): boolean {
  // With the database required and no later @, a part of a password cannot pass for the host, which is printed.
  // The database's name is printed too, and an = in it is a setting that lacks its ?, perhaps the password.
  return /^postgres(ql)?:\/\/([^/?#]*@)?[^/?#@]*\/[^/?#@=]+(\?[^#@]*)?$/i.test(url) && isDecodable(withHost(url));
}

/** The address of a socket has no host, as in `postgres://me@/games?host=/run/postgresql`, and `URL` wants one. */
function withHost(url: string): string {
  return url.replace(/^(\w+:\/\/(?:[^/]*@)?)(?=\/)/, '$1localhost');
}

function isDecodable(url: string): boolean {
  try {
    const { username, password, hostname, pathname } = new URL(url);
    decodeURIComponent(`${username}:${password}@${hostname}${pathname}`);
    return true;
  } catch {
    return false;
  }
}

function shardsOf(count: number | undefined, ids: readonly number[] | undefined): Shards | undefined {
  if (ids?.some((id) => id >= (count ?? 1))) {
    throw new HostError(
      'SHARD_IDS counts from 0 and must stay below SHARD_COUNT: set SHARD_COUNT to the total over all processes.',
    );
  }
  return count === undefined ? undefined : { count, ids: ids ?? Array.from({ length: count }, (_, id) => id) };
}

import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from 'pino';
import type { LogLevel } from './config.js';

export type Log = Logger;

export interface LogOptions {
  /** Exact strings to hide, besides whatever has the shape of a secret. */
  readonly secrets?: readonly string[];
  /** Standard error by default. */
  readonly output?: DestinationStream;
}

const HIDDEN = '[hidden]';
const SECRET_FIELD = /(token|seed|body)$|^(authorization|hands?)$/i;
const SECRET_SHAPES: readonly RegExp[] = [
  // A bot token, then an interaction token: bare, and in a request's path.
  /(?<![\w-])[\w-]{23,}\.[\w-]{6,}\.[\w-]{27,}/g,
  /aW50ZXJhY3Rpb246[\w-]+/g,
  /(?<=\/(?:interactions|webhooks)\/\d+\/)[^\s/?"']+/g,
  // The user and password of an address.
  /(?<=:\/\/)[^\s/]+(?=@)/g,
  // A seed in a record that an error quotes.
  /(?<=seed\\*":\s?\\*")[^"\\]+/gi,
  // JSON.parse quotes the text around a fault, which may be part of a hand.
  /(?<=Unexpected token ).*?(?= is not valid JSON)/gs,
];

/** JSON lines that hold no token, seed or request body. Log an error as `{ err }`. */
export function createLog(level: LogLevel, { secrets = [], output }: LogOptions = {}): Log {
  const hide = (field: string, value: unknown): unknown => {
    if (SECRET_FIELD.test(field)) return HIDDEN;
    return typeof value === 'string' ? scrub(value, secrets) : value;
  };
  return pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError, error: describeError },
      // Cleaning the finished line also covers messages, nested fields and a child logger's bindings.
      hooks: { streamWrite: (line) => `${JSON.stringify(JSON.parse(line), hide)}\n` },
    },
    output ?? destination({ fd: process.stderr.fd, sync: true }),
  );
}

/** Names what it keeps, because an error of discord.js also carries the whole request. */
function describeError(thrown: unknown): object {
  if (!(thrown instanceof Error)) return { message: typeof thrown === 'object' ? 'Not an Error' : String(thrown) };
  const { name, message, code, status, stack }: Error & { code?: unknown; status?: unknown } = thrown;
  return { name, message, code, status, stack };
}

function scrub(text: string, secrets: readonly string[]): string {
  const withoutKnown = secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
  return SECRET_SHAPES.reduce((rest, shape) => rest.replace(shape, HIDDEN), withoutKnown);
}

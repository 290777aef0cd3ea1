import { readFileSync } from 'node:fs';
import type { ConnectionOptions } from 'node:tls';
import type { PoolConfig } from 'pg';
import { HostError } from '../../host-error.js';

const MODES = ['disable', 'allow', 'prefer', 'require', 'no-verify', 'verify-ca', 'verify-full'];

export interface PostgresAddress {
  readonly settings: PoolConfig;
  /** Whether a server that offers no TLS is used without it. */
  readonly tlsOptional: boolean;
}

/** Reads an address as libpq does. The driver's own reading takes `require` for `verify-full`, which most hosts fail. */
export function readAddress(url: string, env: NodeJS.ProcessEnv = process.env): PostgresAddress {
  const { hostname, port, username, password, pathname, searchParams } = new URL(url);
  const given = (name: string): string | undefined => searchParams.get(name) || undefined;
  const root = given('sslrootcert') ?? (env.PGSSLROOTCERT || undefined);
  const implied = root === 'system' ? 'verify-full' : root || given('ssl') === 'true' ? 'require' : 'prefer';
  const mode = given('sslmode') ?? (env.PGSSLMODE || implied);
  if (!MODES.includes(mode)) throw new HostError(`The sslmode of STORE_URL must be one of ${MODES.join(', ')}.`);
  return {
    tlsOptional: mode === 'prefer' || mode === 'allow',
    settings: {
      host: given('host') ?? decodeURIComponent(hostname).replace(/^\[|\]$/g, ''),
      port: Number(given('port') ?? port) || 5432,
      user: given('user') ?? decodeURIComponent(username),
      password: given('password') ?? decodeURIComponent(password),
      database: decodeURIComponent(pathname.slice(1)),
      options: given('options'),
      application_name: given('application_name') ?? 'tourelle',
      enableChannelBinding: given('channel_binding') === 'require',
      ssl: mode !== 'disable' && {
        ...trust(mode, root),
        cert: fileOf('sslcert', given('sslcert')),
        key: fileOf('sslkey', given('sslkey')),
      },
    },
  };
}

function trust(mode: string, root: string | undefined): ConnectionOptions {
  if (mode === 'no-verify') return { rejectUnauthorized: false };
  const ca = root === 'system' ? undefined : fileOf('sslrootcert', root);
  if (mode === 'verify-full') return { ca };
  if (ca !== undefined) return { ca, checkServerIdentity: () => undefined };
  // Anyone can get a certificate from a public authority, so without the name it would prove nothing.
  if (mode === 'verify-ca' || root === 'system') {
    throw new HostError(
      `sslmode=${mode} in STORE_URL cannot use the public authorities: give your provider's file as sslrootcert, or write sslmode=verify-full.`,
    );
  }
  return { rejectUnauthorized: false };
}

function fileOf(name: string, path: string | undefined): string | undefined {
  if (path === undefined) return undefined;
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new HostError(`The ${name} of STORE_URL cannot be read (${code}): give the full path of a PEM file.`);
  }
  // Node would take an empty list of authorities for the public ones.
  if (text.includes('-----BEGIN ')) return text;
  throw new HostError(`The ${name} of STORE_URL is not a PEM file: download it again from your provider.`);
}

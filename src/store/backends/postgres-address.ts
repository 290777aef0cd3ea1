import { readFileSync } from 'node:fs';
import { type ConnectionOptions, createSecureContext } from 'node:tls';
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
  const { hostname, port, username, password, pathname, search } = new URL(url);
  // A + is no space here, and generated passwords have them.
  const searchParams = new URLSearchParams(search.replaceAll('+', '%2B'));
  const given = (name: string, fallback?: string): string | undefined =>
    searchParams.get(name) || fallback || undefined;
  const root = given('sslrootcert', env.PGSSLROOTCERT);
  const implied = root === 'system' ? 'verify-full' : root || given('ssl') === 'true' ? 'require' : 'prefer';
  const mode = given('sslmode', env.PGSSLMODE) ?? implied;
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
        ...identity(given('sslcert', env.PGSSLCERT), given('sslkey', env.PGSSLKEY), given('sslpassword')),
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

function identity(
  cert: string | undefined,
  key: string | undefined,
  passphrase: string | undefined,
): ConnectionOptions {
  if (cert === undefined && key === undefined) return {};
  if (cert === undefined || key === undefined)
    throw new HostError('A client certificate needs sslcert and sslkey in STORE_URL: give both, or neither.');
  const files = { cert: fileOf('sslcert', cert), key: fileOf('sslkey', key), passphrase };
  try {
    createSecureContext(files);
    return files;
  } catch (cause) {
    throw new HostError(
      `The client certificate cannot be used (${(cause as Error).message}): check that sslcert and sslkey in STORE_URL belong together, and give sslpassword if the key is encrypted.`,
    );
  }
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

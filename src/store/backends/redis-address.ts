import { isIP } from 'node:net';

/** Node sends no server name (SNI) unless told to, and providers route by it. An IP address may not be sent as one. */
export function tlsOptions(url: string): { readonly servername?: string } | undefined {
  const { protocol, hostname } = new URL(url);
  if (protocol !== 'rediss:') return undefined;
  return isIP(hostname) || hostname.startsWith('[') ? {} : { servername: hostname };
}

/** After a failover the address leads to the new primary, but an open connection stays with the old one, which answers so. */
export function isDemoted(error: unknown): boolean {
  return error instanceof Error && /\b(READONLY|MASTERDOWN|UNBLOCKED)\b/.test(error.message);
}

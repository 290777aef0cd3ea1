import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Config } from '../config.js';
import { packagePath } from '../package.js';

/** Hosts that start each deploy on a fresh disk, by a variable that they set, and whether they offer a volume fit for SQLite. */
const HOSTS = [
  { sign: 'DYNO', name: 'Heroku', volumes: false },
  { sign: 'K_SERVICE', name: 'Cloud Run', volumes: false },
  { sign: 'GAE_INSTANCE', name: 'App Engine', volumes: false },
  { sign: 'RENDER', name: 'Render', volumes: true },
  { sign: 'RAILWAY_ENVIRONMENT_ID', name: 'Railway', volumes: true },
  { sign: 'FLY_APP_NAME', name: 'Fly.io', volumes: true },
  { sign: 'KOYEB_APP_NAME', name: 'Koyeb', volumes: true },
  { sign: 'ECS_CONTAINER_METADATA_URI_V4', name: 'Amazon ECS', volumes: true },
  { sign: 'KUBERNETES_SERVICE_HOST', name: 'Kubernetes', volumes: true },
];

/** A warning, if the store is a file that this host will not keep. */
export function wipedDiskWarning(store: Config['store'], env: NodeJS.ProcessEnv): string | undefined {
  const host = HOSTS.find(({ sign }) => env[sign]);
  if (store.kind !== 'sqlite' || !host || (host.volumes && isOnVolume(store.path))) return undefined;
  const places = host.volumes
    ? 'a file on a persistent volume, or to PostgreSQL or Redis'
    : 'a PostgreSQL or Redis server';
  return `This looks like ${host.name} (${host.sign} is set), which wipes its disk at a restart or a deploy, so SQLite will lose every game: set STORE_URL to ${places}.`;
}

export function nearestExisting(path: string): string {
  return existsSync(path) || path === dirname(path) ? path : nearestExisting(dirname(path));
}

/** A volume is a device of its own: neither the system's nor the one that the code was deployed to. */
function isOnVolume(path: string): boolean {
  const { dev } = statSync(nearestExisting(path));
  return ['/', packagePath('package.json')].every((wiped) => statSync(wiped).dev !== dev);
}

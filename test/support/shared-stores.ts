import { postgresDatabases, postgresTest } from './postgres.js';
import { redisTest, startRedis } from './redis.js';

/** The stores that processes can share, each with its `test` and a way to an empty one. Call it at the top of a file. */
export function sharedStores() {
  const database = postgresDatabases();
  return [
    { kind: 'redis', test: redisTest, emptyUrl: async () => (await startRedis()).url },
    { kind: 'postgres', test: postgresTest, emptyUrl: async () => (await database()).url },
  ];
}

/** This process's part of Discord's gateway. */
export interface Shards {
  readonly count: number;
  readonly ids: readonly number[];
}

export const ONE_SHARD: Shards = { count: 1, ids: [0] };

export function serves({ count, ids }: Shards, guildId: string): boolean {
  return /^\d+$/.test(guildId) && ids.includes(Number((BigInt(guildId) >> 22n) % BigInt(count)));
}

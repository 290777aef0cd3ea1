import type { Place } from './record.js';

// A member has two places of their own for each game, which belong to no channel: one for the daily, one for practice.

export function dailyPlace(guildId: string, game: string, userId: string): Place {
  return { guildId, channelId: `daily-${game}-${userId}` };
}

export function practicePlace(guildId: string, game: string, userId: string): Place {
  return { guildId, channelId: `practice-${game}-${userId}` };
}

export function isPracticePlace({ channelId }: Place): boolean {
  return channelId.startsWith('practice-');
}

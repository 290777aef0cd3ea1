import { z } from 'zod';
import type { Collection, Id } from '../../store/record.js';

export const place = z.object({ guildId: z.string(), channelId: z.string() });
export type Place = z.infer<typeof place>;

export function idOfPlace({ guildId, channelId }: Place): Id {
  return [guildId, channelId];
}

/** What the bot may post in a channel unprompted: anything, text only, or nothing, for one of four reasons. */
const access = z.enum(['full', 'text', 'muted', 'outside', 'locked', 'gone']);
export type ChannelAccess = z.infer<typeof access>;

export function canPost(access: ChannelAccess): access is 'full' | 'text' {
  return access === 'full' || access === 'text';
}

export function isUnplayable(access: ChannelAccess): boolean {
  return access === 'locked' || access === 'gone';
}

export const PROMPT_KINDS = [
  'draw-offered',
  'pause-offered',
  'takeback-offered',
  'hint-offered',
  'overdue',
  'paused',
] as const;

/** A public message whose buttons are to be removed once they stop working. */
const prompt = z.object({
  kind: z.enum(PROMPT_KINDS),
  messageId: z.string(),
  matchId: z.string(),
  revision: z.number(),
});
export type Prompt = z.infer<typeof prompt>;

/** A board in the channel, and what its line of text is made from. It names nobody, so an erasure need not find it. */
const shownBoard = z.object({
  messageId: z.string(),
  matchId: z.string(),
  kind: z.string(),
  by: z.number().optional(),
  seats: z.array(z.number()).optional(),
  move: z.string().optional(),
  view: z.unknown(),
});
export type ShownBoard = z.infer<typeof shownBoard>;

const channel = z.object({
  access,
  /** The roles and members that can see it, unless everyone can. A private thread lists none, and a channel whose viewers are unknown lists itself. */
  viewers: z.array(z.string()).optional(),
  /** Set for a member's private place, which is no channel of Discord's: nothing is announced there. */
  owner: z.string().optional(),
  /** The lobby that holds the channel, and those that wait beside. */
  lobbyId: z.string().optional(),
  otherLobbyIds: z.array(z.string()).optional(),
  /** The match that is running, and the latest public message that shows its board, at which revision. */
  matchId: z.string().optional(),
  boardId: z.string().optional(),
  boardRevision: z.number().optional(),
  /** That board, and the latest copy that `/board` posted: the next board takes their place. */
  shown: shownBoard.optional(),
  copyId: z.string().optional(),
  lastMatchId: z.string().optional(),
  /** The tournament that is held here, or was last. */
  tournamentId: z.string().optional(),
  /** That of the last match asked for here, even if it went to a thread. */
  lastGame: z.string().optional(),
  prompts: z.array(prompt).optional(),
  /** The latest requests that changed something, so that one delivered again after a restart does nothing. */
  requests: z.array(z.string()),
});
export type ChannelRecord = z.infer<typeof channel>;

/** By server and channel. */
export const CHANNELS: Collection<ChannelRecord> = {
  name: 'channel',
  format: 1,
  schema: channel,
  byServer: true,
  people: ({ owner }) => (owner ? [owner] : []),
};

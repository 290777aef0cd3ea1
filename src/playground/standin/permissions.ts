export const Permission = {
  administrator: 1n << 3n,
  manageGuild: 1n << 5n,
  viewChannel: 1n << 10n,
  sendMessages: 1n << 11n,
  embedLinks: 1n << 14n,
  attachFiles: 1n << 15n,
  readHistory: 1n << 16n,
  mentionEveryone: 1n << 17n,
  useCommands: 1n << 31n,
  manageThreads: 1n << 34n,
  createPublicThreads: 1n << 35n,
  createPrivateThreads: 1n << 36n,
  sendInThreads: 1n << 38n,
} as const;

/** What everyone, the bot included, may do until told otherwise. As on a new server, that includes pinging everyone. */
export const EVERYDAY_PERMISSIONS: bigint =
  Permission.viewChannel |
  Permission.sendMessages |
  Permission.embedLinks |
  Permission.attachFiles |
  Permission.readHistory |
  Permission.mentionEveryone |
  Permission.useCommands |
  Permission.createPublicThreads |
  Permission.sendInThreads;

export function allows(held: bigint, needed: bigint): boolean {
  return (held & Permission.administrator) !== 0n || (held & needed) === needed;
}

import { lines, type Message, type MessageFile } from '../../discord/messages/message.js';
import type { Language } from '../../i18n/text.js';
import type { Store } from '../../store/store.js';
import { ifReadable } from '../../store/transaction.js';
import { logText } from '../engine/sandbox/log.js';
import { beansText } from '../engine/text.js';
import { accountLines } from '../viewer/account.js';
import { LOG_DAYS } from './logs.js';
import { PROGRAM_LOGS, RECORDINGS, type StoredLog } from './records.js';

export interface LogRequest {
  readonly guildId: string;
  readonly matchId: string;
  readonly userId: string;
  readonly language: Language;
  /** For the files together. */
  readonly maxBytes: number;
}

/** The private answer to My log: the asker's log, account and viewer, of a match kept by `putLogs` and `keepRecording`. */
export async function logMessage(store: Store, request: LogRequest): Promise<Message> {
  const { guildId, matchId, userId, language, maxBytes } = request;
  const log = await store.get(PROGRAM_LOGS, [guildId, matchId, userId]);
  if (!log) return { content: beansText(language, 'booking-no-log', { days: LOG_DAYS }) };
  const shown = log.details ? logText(log.details.entries, language) : log.lines;
  const written = Buffer.from(`${shown.join('\n')}\n`);
  const files: MessageFile[] = shown.length > 0 ? [{ name: 'beans-log.txt', data: written }] : [];
  const page = log.details && (await pageOf(store, request, log.details));
  const fits = page && page.length + written.length <= maxBytes;
  if (fits) files.push({ name: 'beans-match.html', data: page });
  return {
    content: lines(
      beansText(language, shown.length > 0 ? 'booking-log' : 'booking-empty-log'),
      page && beansText(language, fits ? 'booking-page-attached' : 'booking-page-too-large'),
      ...(log.details ? accountLines(log.details.account, language, (title) => `- **${title}**`) : []),
    ),
    files,
  };
}

async function pageOf(
  store: Store,
  { guildId, matchId, language }: LogRequest,
  own: NonNullable<StoredLog['details']>,
): Promise<Buffer | undefined> {
  const recording = await ifReadable(store.get(RECORDINGS, [guildId, matchId]), undefined);
  if (!recording) return undefined;
  const names = [...recording.names];
  for await (const { data } of store.list(PROGRAM_LOGS, [guildId, matchId])) {
    if (data.details) names[data.details.seat] = data.details.name;
  }
  const peoples = names.map((name, seat) => ({ name: name ?? undefined, own: seat === own.seat ? own : undefined }));
  // Loaded here, so that the bot starts without the page's compiler.
  const { viewerPage } = await import('../viewer/index.js');
  return Buffer.from(viewerPage({ recording: recording.packed, seed: own.seed, peoples }, language));
}

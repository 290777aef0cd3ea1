import { zipSync } from 'fflate';
import { uploadLimit } from '../../discord/interactions/channel.js';
import type { Components } from '../../discord/interactions/command.js';
import type { Request } from '../../discord/interactions/request.js';
import { ofTournament } from '../../discord/interactions/tournament.js';
import { contestCsv, matchNote, rerunCommand } from '../../discord/messages/contest-files.js';
import { lines, type MessageFile } from '../../discord/messages/message.js';
import { plainNames } from '../../discord/messages/names.js';
import { shippedText } from '../../i18n/text.js';
import { isEndedContest } from '../../manager/tournament/contest.js';
import { sidesOf } from '../../manager/tournament/progress.js';
import type { Tournament } from '../../manager/tournament/record.js';
import { ifReadable } from '../../store/transaction.js';
import { fileName } from './game.js';
import { shortened } from './logs.js';
import { CONTEST_ENTRIES, CONTEST_LOGS, KEPT_DAYS } from './records.js';

const text = shippedText('contest');

/** More than a zip file adds for each file in it. */
const ZIP_OVERHEAD = 1024;

async function frozenFile(
  { manager }: Request,
  tournament: Tournament,
  seed: number,
): Promise<MessageFile | undefined> {
  const { id, place, entrants } = tournament;
  const key = [place.guildId, id, entrants[seed]?.player.id ?? ''];
  const entry = await ifReadable(manager.store.get(CONTEST_ENTRIES, key), undefined);
  return entry && { name: fileName(tournament, seed), data: Buffer.from(entry.source) };
}

/** Each of an entrant's matches, with its command and their own log. */
async function logFile(request: Request, tournament: Tournament, seed: number, maxBytes: number): Promise<MessageFile> {
  const { manager, player, language } = request;
  const { id, place, entrants, pairings } = tournament;
  const logs = new Map<number, string>();
  for await (const log of manager.store.list(CONTEST_LOGS, [place.guildId, id, player.id]))
    logs.set(Number(log.id.at(-1)), log.data.text);
  const names = plainNames(entrants.map((entrant) => entrant.player));
  const own = [...pairings.entries()].filter(([, pairing]) => sidesOf(pairing).includes(seed));
  const parts = own.map(([index, pairing]) => {
    const [first = '', second = ''] = sidesOf(pairing).map((side) => names[side]);
    const title = text(language, 'log-heading', { round: pairing.round, first, second });
    const facts = [title, pairing.scores?.join('–'), matchNote(pairing, language)].filter(Boolean).join(' · ');
    const heading = `=== ${facts}\n${rerunCommand(manager.games, tournament, pairing)}\n`;
    const room = maxBytes / own.length - Buffer.byteLength(heading) - 2;
    return `${heading}${shortened(logs.get(index) ?? '', room, language)}\n`;
  });
  return { name: 'contest-logs.txt', data: Buffer.from(shortened(parts.join('\n'), maxBytes, language)) };
}

async function sendLogs(request: Request, tournament: Tournament): Promise<void> {
  const { player, reply, language } = request;
  const seed = tournament.entrants.findIndex((entrant) => entrant.player.id === player.id);
  if (seed < 0 || !isEndedContest(tournament)) return reply.privately({ content: text(language, 'no-logs') });
  const program = await frozenFile(request, tournament, seed);
  if (!program) return reply.privately({ content: text(language, 'expired', { days: KEPT_DAYS }) });
  const logs = await logFile(request, tournament, seed, uploadLimit(request) - program.data.length);
  await reply.privately({ content: text(language, 'your-logs'), files: [logs, program] });
}

/** As few zip files as will each fit. */
export function zipped(files: readonly MessageFile[], maxBytes: number): MessageFile[] {
  const parts: Record<string, Buffer>[] = [];
  let room = 0;
  for (const { name, data } of files) {
    if (data.length + ZIP_OVERHEAD > room) {
      parts.push({});
      room = maxBytes;
    }
    Object.assign(parts.at(-1) ?? {}, { [name]: data });
    room -= data.length + ZIP_OVERHEAD;
  }
  // Packing megabytes would hold up every other player.
  return parts.map((part, index) => ({
    name: parts.length > 1 ? `entries-${index + 1}.zip` : 'entries.zip',
    data: Buffer.from(zipSync(part, { level: 0 })),
  }));
}

function mayCollect({ player }: Request, { contest, stage }: Tournament): boolean {
  return stage === 'over' && contest?.collector?.id === player.id;
}

async function sendEntries(request: Request, tournament: Tournament): Promise<void> {
  const { reply, language } = request;
  if (!mayCollect(request, tournament)) return reply.privately({ content: text(language, 'organiser-only') });
  const found = await Promise.all(
    tournament.entrants.map(({ withdrawn }, seed) => (withdrawn ? undefined : frozenFile(request, tournament, seed))),
  );
  const files = found.filter((file) => file !== undefined);
  if (files.length === 0) return reply.privately({ content: text(language, 'no-entries', { days: KEPT_DAYS }) });
  for (const zip of zipped(files, uploadLimit(request)))
    await reply.privately({ content: text(language, 'entries'), files: [zip] });
}

export async function exportContest(request: Request, tournament: Tournament): Promise<void> {
  const { manager, reply, language } = request;
  const content = lines(text(language, 'exported'), tournament.endedAt === undefined && text(language, 'seeds-secret'));
  await reply.privately({ content, files: contestCsv(manager.games, tournament) });
  if (mayCollect(request, tournament)) await sendEntries(request, tournament);
}

export const CONTEST_COMPONENTS: Components = {
  'contest-logs': ofTournament(sendLogs),
  'contest-entries': ofTournament(sendEntries),
};

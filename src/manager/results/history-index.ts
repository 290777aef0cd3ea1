import type { Id } from '../../store/record.js';
import type { Place } from '../channel/record.js';
import { idsOf, type Player } from '../members/players.js';

/** Whose matches, on which server, and of which game, if not all. */
export interface Subject {
  readonly guildId: string;
  readonly userId: string;
  readonly game?: string | undefined;
}

interface Finished {
  readonly id: string;
  readonly game: string;
  readonly place: Place;
  readonly players: readonly Player[];
  readonly watchable?: boolean | undefined;
  readonly day?: string | undefined;
}

/** The index of all finished matches, by the `timeKey` of their end. */
export const ENDED: Id = ['ended'];

/** In the place of a reader's id. */
const ANYONE = 'anyone';
const BY_CHANNEL = 'by-channel';

/** The channel that decides who may see a match, when nobody recorded whether its place was private. */
export function decidingChannel({ watchable, day, place }: Finished): string | undefined {
  return watchable === undefined && day === undefined && place.channelId ? place.channelId : undefined;
}

function index({ guildId, userId, game }: Subject, reader: string): Id {
  return ['history', guildId, userId, reader, game === undefined ? 'all' : `game-${game}`];
}

/** Text that sorts as the time does. */
export function timeKey(time: number): string {
  return Math.max(0, Math.floor(time)).toString(36).padStart(9, '0');
}

/** A match is listed under each of its people, for each reader who may see it, so that a page never has to skip any. */
export function historyIndexes(match: Finished, endedAt: number): Id[] {
  const { guildId } = match.place;
  const [people, time, channelId] = [idsOf(match.players), timeKey(endedAt), decidingChannel(match)];
  const subjects = people.flatMap((userId) => [undefined, match.game].map((game) => ({ guildId, userId, game })));
  return subjects.flatMap((subject) => [
    ...(match.watchable ? [subject.userId, ANYONE] : people).map((reader) => [...index(subject, reader), time]),
    ...(channelId ? [[...channelIndex(subject), time, guildId, match.id, channelId]] : []),
  ]);
}

/** The matches that have a deciding channel. It follows the match's id in each entry, so hiding one reads no record. */
export function channelIndex(subject: Subject): Id {
  return index(subject, BY_CHANNEL);
}

/** Between them, they list once each match of the subject's that this reader may see, whatever their channels. */
export function indexesReadBy(subject: Subject, readerId: string): Id[] {
  return (readerId === subject.userId ? [readerId] : [readerId, ANYONE]).map((reader) => index(subject, reader));
}

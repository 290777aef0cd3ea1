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
  readonly game: string;
  readonly place: Place;
  readonly players: readonly Player[];
  readonly watchable?: boolean | undefined;
}

/** The index of all finished matches, by the `timeKey` of their end. */
export const ENDED: Id = ['ended'];

/** In the place of a reader's id. */
const ANYONE = 'anyone';

function index({ guildId, userId, game }: Subject, reader: string): Id {
  return ['history', guildId, userId, reader, game === undefined ? 'all' : `game-${game}`];
}

/** Text that sorts as the time does. */
export function timeKey(time: number): string {
  return Math.max(0, Math.floor(time)).toString(36).padStart(9, '0');
}

/** A match is listed under each of its people, for each reader who may see it, so that a page never has to skip any. */
export function historyIndexes({ game, place: { guildId }, players, watchable }: Finished, endedAt: number): Id[] {
  const people = idsOf(players);
  return people.flatMap((userId) =>
    (watchable ? [userId, ANYONE] : people).flatMap((reader) =>
      [undefined, game].map((each) => [...index({ guildId, userId, game: each }, reader), timeKey(endedAt)]),
    ),
  );
}

/** Between them, they list once each match of the subject's that this reader may see. */
export function indexesReadBy(subject: Subject, readerId: string): Id[] {
  return (readerId === subject.userId ? [readerId] : [readerId, ANYONE]).map((reader) => index(subject, reader));
}

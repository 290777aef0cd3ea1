import { LRUCache } from 'lru-cache';
import type { Player } from '../../../manager/members/players.js';
import { messageNames, pictureNames, plainNames } from '../names.js';

const NAMERS = { message: messageNames, picture: pictureNames, plain: plainNames };

/** Telling 128 names apart costs more than the picture does, and the entrants seldom change. */
const known = new LRUCache<string, string[]>({ max: 60 });

/** Distinct among all the entrants, so that nobody passes for someone who is out of view. */
export function namesOf(players: readonly Player[], medium: keyof typeof NAMERS): string[] {
  const key = medium + JSON.stringify(players);
  const names = known.get(key) ?? NAMERS[medium](players);
  known.set(key, names);
  return names;
}

import type { Manager } from './manager.js';
import type { Table } from './match/record.js';
import { handOf } from './match/view.js';

/** The store cannot judge a game's own data. Whatever spans channels asks first, so that one bad record stops no other. */
export function isSound(manager: Manager, { challenge, match }: Pick<Table, 'challenge' | 'match'>): boolean {
  try {
    if (challenge) manager.game(challenge.game);
    if (match) for (const seat of match.players.keys()) handOf(manager.game(match.game), match, seat);
    return true;
  } catch {
    return false;
  }
}

import { accept, type Result } from '../../result.js';
import type { Place } from '../channel/record.js';
import type { Manager } from '../manager.js';
import type { Refusal } from '../refusal.js';
import { playerStep } from '../step.js';
import { resign } from './endings.js';
import { finish, ranksByStaying } from './finish.js';
import { type SeatView, seatView } from './view.js';

/** What resigning now would do. */
export interface Stakes {
  /** The match as it stands, with the ending that it would have. */
  readonly match: SeatView;
  readonly othersPlayOn: boolean;
}

/** Resigns in a transaction that is then dropped, so that the question and the deed cannot disagree. */
export function stakesOfResigning(manager: Manager, place: Place, userId: string): Promise<Result<Stakes, Refusal>> {
  const step = playerStep(userId, async (context, { match, seat }) => {
    const before = seatView(context.games, match, seat);
    await resign(userId)(context);
    const othersPlayOn = !match.ending;
    if (othersPlayOn) await finish(context, match, 'resigned', ranksByStaying(match));
    return accept({ match: { ...before, ending: match.ending }, othersPlayOn });
  });
  return manager.tryOut(place, step);
}

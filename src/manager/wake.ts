import { accept } from '../result.js';
import { expireChallenge } from './challenges.js';
import { closingTime, runningClocks } from './clocks.js';
import { finish } from './endings.js';
import { takeOverdue } from './outbox.js';
import type { Match } from './records.js';
import type { Sitting, Step } from './sitting.js';
import { tellMatch } from './snapshot.js';

/** Does whatever time has made due at a table. Notices count as lost if they were due by `noticesBy`. */
export function wake(noticesBy: number): Step<undefined> {
  return async (sitting) => {
    const { match } = sitting.table;
    takeOverdue(sitting, noticesBy);
    expireChallenge(sitting);
    if (match && closingTime(match) <= sitting.now)
      await finish(sitting, match, { winner: 'nobody', reason: 'abandoned' });
    else if (match) ringClocks(sitting, match);
    return accept(undefined);
  };
}

function ringClocks(sitting: Sitting, match: Match): void {
  const clocks = runningClocks(match);
  const late = clocks.filter(({ deadline }) => deadline <= sitting.now);
  if (late.some(({ told }) => !told)) tellMatch(sitting, match, 'overdue', late.length > 1 ? undefined : late[0]?.seat);
  for (const clock of clocks) {
    // After an outage, the news of a missed deadline replaces the reminder.
    if (late.includes(clock)) clock.told = true;
    else if (clock.remindAt !== undefined && clock.remindAt <= sitting.now)
      tellMatch(sitting, match, 'reminder', clock.seat);
    else continue;
    clock.remindAt = undefined;
  }
}

import { accept } from '../../result.js';
import { expireChallenge } from '../lobby/challenges.js';
import { isDuel } from '../members/players.js';
import { takeOverdue } from '../outbox/outbox.js';
import type { Sitting, Step } from '../step.js';
import { THINKING_LEASE } from '../time.js';
import { closingTime, runningClocks } from './clocks.js';
import { finish } from './endings.js';
import type { Match } from './record.js';
import { tellMatch } from './view.js';

/** Does whatever time has made due at a table. Leases that end by `lostBy` count as lost. Gives whether to ask the computer. */
export function wake(lostBy: number): Step<boolean> {
  return async (sitting) => {
    const { match } = sitting.table;
    takeOverdue(sitting, lostBy);
    expireChallenge(sitting);
    if (match && closingTime(match) <= sitting.now)
      await finish(sitting, match, { winner: 'nobody', reason: 'abandoned' });
    else if (match) ringClocks(sitting, match);
    const owed = match?.thinkAt !== undefined && match.thinkAt <= lostBy;
    if (owed) match.thinkAt = sitting.now + THINKING_LEASE;
    return accept(owed);
  };
}

function ringClocks(sitting: Sitting, match: Match): void {
  const clocks = runningClocks(match);
  const late = clocks.filter(({ deadline }) => deadline <= sitting.now);
  if (isDuel(match) && late.some(({ told }) => !told))
    tellMatch(sitting, match, 'overdue', late.length > 1 ? undefined : late[0]?.seat);
  for (const clock of clocks) {
    // After an outage, the news of a missed deadline replaces the reminder.
    if (late.includes(clock)) clock.told = true;
    else if (clock.remindAt !== undefined && clock.remindAt <= sitting.now)
      tellMatch(sitting, match, 'reminder', clock.seat);
    else continue;
    clock.remindAt = undefined;
  }
}

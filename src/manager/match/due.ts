import { accept } from '../../result.js';
import { preferencesOf } from '../members/preferences.js';
import { takeLease } from '../scheduler/lease.js';
import { emitMatchEvent, type Step, type StepContext } from '../step.js';
import { reviewMatch } from '../suspension/steps.js';
import { type Clock, closingTime, runningClocks } from './clocks.js';
import { finish } from './finish.js';
import type { Match } from './record.js';
import { isBetweenPeople } from './seats.js';

/** Does whatever time has made due in a match. Gives whether to ask the computer, whose lease ended by `lostBy`. */
export function doWhatIsDue(lostBy: number): Step<boolean> {
  return async (context) => {
    const { match, now } = context;
    if (!match || reviewMatch(context, match)) return accept(false);
    if (closingTime(match) <= now) {
      await finish(context, match, 'abandoned', []);
      emitMatchEvent(context, match, { kind: 'ended' });
    } else await checkClocks(context, match);
    return accept(match.computerLease !== undefined && takeLease(match.computerLease, lostBy, now));
  };
}

async function checkClocks(context: StepContext, match: Match): Promise<void> {
  const clocks = runningClocks(match);
  const late = clocks.filter(({ deadline }) => deadline <= context.now);
  if (isBetweenPeople(match) && late.some(({ told }) => !told))
    emitMatchEvent(context, match, { kind: 'overdue', seats: late.map(({ seat }) => seat) });
  for (const clock of clocks) {
    // After an outage, the word of a missed deadline replaces the reminder.
    if (late.includes(clock)) clock.told = true;
    else if (clock.remindAt !== undefined && clock.remindAt <= context.now) await remind(context, match, clock);
    else continue;
    clock.remindAt = undefined;
  }
}

async function remind(context: StepContext, match: Match, { seat: by, deadline }: Clock): Promise<void> {
  const { dmReminders } = await preferencesOf(context.transaction, match.players[by]?.id ?? '');
  if (dmReminders === 'on') emitMatchEvent(context, match, { kind: 'dm-reminder', by, deadline });
  emitMatchEvent(context, match, { kind: 'reminder', by, deadline });
}

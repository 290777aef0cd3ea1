import { accept } from '../../result.js';
import { idOfPlace, isUnplayable } from '../channel/record.js';
import { preferencesOf } from '../members/preferences.js';
import { OUTBOXES } from '../outbox/outbox.js';
import { takeLease } from '../scheduler/lease.js';
import { emitMatchEvent, type Step, type StepContext } from '../step.js';
import { reviewMatch } from '../suspension/steps.js';
import { MINUTE, TURN_TIME } from '../time.js';
import { redrawIfDue, reviewAbsences } from './away.js';
import { type Clock, closingTime, runningClocks } from './clocks.js';
import { forfeit } from './endings.js';
import { finish } from './finish.js';
import type { Match } from './record.js';
import { isBetweenPeople } from './seats.js';
import { startTurn } from './start.js';

/** Any later than this after a deadline, the bot was not running at the time. */
const ON_TIME = MINUTE;

/** Does whatever time has made due in a match. Gives whether to ask the computer, whose lease ended by `lostBy`. */
export function doWhatIsDue(lostBy: number): Step<boolean> {
  return async (context) => {
    const { match, now } = context;
    if (match) await reviewAbsences(context, match);
    if (!match || reviewMatch(context, match)) return accept(false);
    const absent = runningClocks(match).filter(({ forfeitAt = Number.POSITIVE_INFINITY }) => forfeitAt <= now);
    if (match.tournament && (await isOutOfReach(context, absent))) {
      match.clocks = [];
      startTurn(context, match);
    } else if (match.tournament && absent.length > 0) {
      await forfeit(
        context,
        match,
        absent.map(({ seat }) => seat),
        'forfeit',
      );
    } else if (closingTime(match) <= now) {
      await finish(context, match, 'abandoned', []);
      emitMatchEvent(context, match, { kind: 'ended' });
    } else {
      await redrawIfDue(context, match);
      await checkClocks(context, match);
    }
    return accept(match.computerLease !== undefined && takeLease(match.computerLease, lostBy, now));
  };
}

/** Nobody forfeits while their match needs a new thread, the bot is off the server, or Discord has not taken the warning. */
async function isOutOfReach(context: StepContext, absent: readonly Clock[]): Promise<boolean> {
  const { channel, settings, transaction, place } = context;
  if (isUnplayable(channel.access) || settings.removedAt !== undefined) return true;
  const unposted = absent.length > 0 ? await transaction.get(OUTBOXES, idOfPlace(place)) : undefined;
  return unposted?.some(({ event }) => event.kind === 'overdue') ?? false;
}

async function checkClocks(context: StepContext, match: Match): Promise<void> {
  const clocks = runningClocks(match);
  const late = clocks.filter(({ deadline }) => deadline <= context.now);
  for (const clock of match.tournament ? late : []) clock.forfeitAt ??= forfeitTime(match, clock, context.now);
  if (isBetweenPeople(match) && late.some(({ told }) => !told))
    emitMatchEvent(context, match, {
      kind: 'overdue',
      seats: late.map(({ seat }) => seat),
      deadline: late[0]?.forfeitAt,
    });
  for (const clock of clocks) {
    // After an outage, the word of a missed deadline replaces the reminder.
    if (late.includes(clock)) clock.told = true;
    else if (clock.remindAt !== undefined && clock.remindAt <= context.now) await remind(context, match, clock);
    else continue;
    clock.remindAt = undefined;
  }
}

/** A third of the pace after the deadline. If the bot was down at the deadline, the third starts now. */
function forfeitTime({ pace }: Match, { deadline }: Clock, now: number): number {
  return (now - deadline <= ON_TIME ? deadline : now) + Math.round(TURN_TIME[pace] / 3);
}

async function remind(context: StepContext, match: Match, { seat: by, deadline }: Clock): Promise<void> {
  const { dmReminders } = await preferencesOf(context.transaction, match.players[by]?.id ?? '');
  if (dmReminders === 'on') emitMatchEvent(context, match, { kind: 'dm-reminder', by, deadline });
  emitMatchEvent(context, match, { kind: 'reminder', by, deadline });
}

import type { Language } from '../../i18n/catalogue.js';
import { clockText } from '../../i18n/clocks.js';
import { hostText } from '../../i18n/host.js';
import { isBetweenPeople } from '../../manager/match/seats.js';
import type { MatchView } from '../../manager/match/view.js';
import { idsOf } from '../../manager/members/players.js';
import type { MatchEvent } from '../../manager/outbox/events.js';
import { makeCustomId } from './custom-id.js';
import { button, type Message, row } from './message.js';
import { mentions, timestamp } from './names.js';
import { namesAt, othersThan, playersAt } from './seats.js';

export function deadlineLine(match: MatchView, language: Language): string | undefined {
  const deadline = shownDeadline(match);
  return deadline === undefined ? undefined : `-# ${clockText[language].deadline(timestamp(deadline))}`;
}

/** With nobody to claim the game, a clock only serves for the reminder. */
export function shownDeadline(match: MatchView): number | undefined {
  return match.pace !== 'none' && isBetweenPeople(match) ? match.deadline : undefined;
}

export function reminderMessage({ match, by, deadline = 0 }: MatchEvent, language: Language): Message {
  const { reminder, runsOut } = clockText[language];
  const reminded = playersAt(match, [by]);
  return {
    content: reminder(mentions(reminded)) + (isBetweenPeople(match) ? ` ${runsOut(timestamp(deadline))}` : ''),
    rows: [row(button(makeCustomId('play', match.id), hostText[language].play, 'main'))],
    pings: idsOf(reminded),
  };
}

/** Instead of a reminder that its player could not see. */
export function absenceMessage({ match, by, deadline = 0 }: MatchEvent, language: Language): Message {
  const others = othersThan(match, [by]);
  const content = clockText[language].left(namesAt(match, by), mentions(others), timestamp(deadline));
  return { content, pings: idsOf(others) };
}

export function overdueMessage({ match, seats = [] }: MatchEvent, language: Language): Message {
  const text = clockText[language];
  const others = othersThan(match, seats);
  if (others.length === 0) {
    const late = playersAt(match, seats);
    return { content: (late.length > 2 ? text.allLate : text.bothLate)(mentions(late)), pings: idsOf(late) };
  }
  const [overdue, claim] = others.length > 1 ? [text.overdueInGroup, text.remove] : [text.overdue, text.claim];
  return {
    content: overdue(namesAt(match, ...seats), mentions(others)),
    rows: [
      row(
        button(makeCustomId('play', match.id), hostText[language].play, 'main'),
        button(makeCustomId('claim', match.id), claim, 'danger'),
      ),
    ],
    pings: idsOf(others),
  };
}

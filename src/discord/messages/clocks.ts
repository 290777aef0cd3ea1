import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import { isBetweenPeople } from '../../manager/match/seats.js';
import type { MatchView } from '../../manager/match/view.js';
import { idsOf, type Player } from '../../manager/members/players.js';
import type { MatchEvent } from '../../manager/outbox/events.js';
import { awayLines } from './away.js';
import { makeCustomId } from './custom-id.js';
import { button, lines, type Message, row } from './message.js';
import { mentions, timestamp } from './names.js';
import { namesAt, othersThan, playersAt } from './seats.js';

/** With who is away, since that moves the deadline. */
export function deadlineLine(match: MatchView, language: Language): string | undefined {
  const deadline = shownDeadline(match);
  const due = deadline !== undefined && `-# ${say(language, 'clock-deadline', { when: timestamp(deadline) })}`;
  return lines(awayLines(match, language), due) || undefined;
}

/** With nobody to claim the game, a clock only serves for the reminder. */
export function shownDeadline(match: MatchView): number | undefined {
  return match.pace !== 'none' && isBetweenPeople(match) ? match.deadline : undefined;
}

export function reminderMessage({ match, by, deadline = 0 }: MatchEvent, language: Language): Message {
  const reminded = playersAt(match, [by]);
  const reminder = say(language, 'clock-reminder', { who: mentions(reminded) });
  const runsOut = say(language, 'clock-runs-out', { when: timestamp(deadline) });
  return {
    content: isBetweenPeople(match) ? `${reminder} ${runsOut}` : reminder,
    rows: [row(button(makeCustomId('play', match.id), say(language, 'button-play'), 'main'))],
    pings: idsOf(reminded),
  };
}

/** Instead of a reminder that its player could not see. */
export function absenceMessage({ match, by, deadline = 0 }: MatchEvent, language: Language): Message {
  const others = othersThan(match, [by]);
  const content = say(language, 'clock-left', {
    gone: namesAt(match, by),
    who: mentions(others),
    when: timestamp(deadline),
  });
  return { content, pings: idsOf(present(match, others)) };
}

export function overdueMessage({ match, seats = [], deadline }: MatchEvent, language: Language): Message {
  if (deadline !== undefined) {
    const late = playersAt(match, seats);
    const content = say(language, 'clock-forfeit', { who: mentions(late), when: timestamp(deadline) });
    const play = button(makeCustomId('play', match.id), say(language, 'button-play'), 'main');
    return { content, rows: [row(play)], pings: idsOf(late) };
  }
  const others = othersThan(match, seats);
  if (others.length === 0) {
    const late = playersAt(match, seats);
    return {
      content: say(language, late.length > 2 ? 'clock-all-late' : 'clock-both-late', { who: mentions(late) }),
      pings: idsOf(late),
    };
  }
  const inGroup = others.length > 1;
  const names = { late: namesAt(match, ...seats), who: mentions(others) };
  return {
    content: lines(
      say(language, inGroup ? 'clock-overdue-in-group' : 'clock-overdue', names),
      awayLines(match, language),
    ),
    rows: [
      row(
        button(makeCustomId('play', match.id), say(language, 'button-play'), 'main'),
        button(makeCustomId('claim', match.id), say(language, inGroup ? 'button-remove' : 'button-claim'), 'danger'),
      ),
    ],
    pings: idsOf(present(match, others)),
  };
}

/** Someone who is away cannot claim, and so is not called to. */
function present(match: MatchView, players: readonly Player[]): Player[] {
  const away = playersAt(match, match.away?.map(({ seat }) => seat) ?? []);
  return players.filter((player) => !away.includes(player));
}

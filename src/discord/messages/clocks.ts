import type { Language } from '../../i18n/catalogue.js';
import { clockText } from '../../i18n/clocks.js';
import { hostText } from '../../i18n/host.js';
import type { MatchNews, Snapshot } from '../../manager/match/record.js';
import { idsOf, isDuel } from '../../manager/members/players.js';
import { button, type Message, row } from './message.js';
import { mention, timestamp } from './names.js';
import { nameAt, othersThan, playersAt } from './players.js';

export function deadlineLine(snapshot: Snapshot, language: Language): string | undefined {
  const deadline = shownDeadline(snapshot);
  return deadline === undefined ? undefined : `-# ${clockText[language].deadline(timestamp(deadline))}`;
}

/** With nobody to claim the game, a clock only serves for the reminder. */
export function shownDeadline(snapshot: Snapshot): number | undefined {
  return snapshot.pace !== 'none' && isDuel(snapshot) ? snapshot.deadline : undefined;
}

export function reminderMessage({ snapshot, by = 0 }: MatchNews, language: Language): Message {
  const { reminder, runsOut } = clockText[language];
  const reminded = playersAt(snapshot, [by]);
  return {
    content: [
      reminder(reminded.map(mention).join()),
      isDuel(snapshot) ? runsOut(timestamp(snapshot.deadline ?? 0)) : '',
    ]
      .join(' ')
      .trim(),
    rows: [row(button('play', hostText[language].play, 'main'))],
    pings: idsOf(reminded),
  };
}

/** Instead of a reminder that its player could not see. */
export function absenceMessage({ snapshot, by }: MatchNews, language: Language): Message {
  const others = othersThan(snapshot, by);
  const when = timestamp(snapshot.deadline ?? 0);
  return {
    content: clockText[language].left(nameAt(snapshot, by), others.map(mention).join(), when),
    pings: idsOf(others),
  };
}

export function overdueMessage({ snapshot, by }: MatchNews, language: Language): Message {
  const text = clockText[language];
  const others = othersThan(snapshot, by);
  const called = others.map(mention).join(', ');
  if (by === undefined) return { content: text.bothLate(called), pings: idsOf(others) };
  return {
    content: text.overdue(nameAt(snapshot, by), called),
    rows: [row(button('play', hostText[language].play, 'main'), button('claim', text.claim, 'danger'))],
    pings: idsOf(others),
  };
}

import type { MatchNews, Snapshot } from '../../manager/records.js';
import type { Language } from '../../text/catalogue.js';
import { clockText } from '../../text/clocks.js';
import { hostText } from '../../text/host.js';
import { mention, timestamp } from '../names.js';
import { button, type Message, row } from './message.js';
import { idsOf, nameAt, othersThan, playersAt } from './players.js';

export function deadlineLine({ pace, deadline }: Snapshot, language: Language): string | undefined {
  return pace === 'none' || deadline === undefined
    ? undefined
    : `-# ${clockText[language].deadline(timestamp(deadline))}`;
}

export function reminderMessage({ snapshot, by = 0 }: MatchNews, language: Language): Message {
  const reminded = playersAt(snapshot, [by]);
  return {
    content: clockText[language].reminder(reminded.map(mention).join(), timestamp(snapshot.deadline ?? 0)),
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

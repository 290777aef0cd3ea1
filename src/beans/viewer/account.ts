import { type Language, shippedText } from '../../i18n/text.js';
import { RESERVE } from '../engine/constants.js';
import type { Account } from '../engine/contract.js';
import { FAILURES, type Failure } from '../engine/spheres/failures.js';
import type { Section } from './contents.js';

const text = shippedText('viewer');

export function failureText(cause: Failure, language: Language): string {
  return text(language, `failure-${cause}`);
}

/** An account in words, the same wherever it is shown. */
export function accountSections({ beans, plants, orders, turns, budget }: Account, language: Language): Section[] {
  const count = new Intl.NumberFormat(language).format;
  const percent = new Intl.NumberFormat(language, { style: 'percent', maximumFractionDigits: 1 }).format;
  const rows = (counts: Readonly<Record<string, number>>, idOf: (name: string) => string): Section['rows'] =>
    Object.entries(counts).map(([name, value]) => [text(language, idOf(name)), count(value)]);
  const causes = FAILURES.filter((cause) => orders.causes[cause])
    .sort((one, other) => (orders.causes[other] ?? 0) - (orders.causes[one] ?? 0))
    .map((cause) => [`${failureText(cause, language)} (${cause})`, count(orders.causes[cause] ?? 0)] as const);
  const sections: Section[] = [
    { title: text(language, 'beans'), rows: rows(beans, (name) => `beans-${name}`) },
    { title: text(language, 'plants'), rows: rows(plants, (name) => `plants-${name}`) },
    {
      title: text(language, 'orders'),
      rows: rows({ given: orders.given, failed: orders.failed }, (name) => `orders-${name}`),
    },
    { title: text(language, 'causes'), rows: causes },
    { title: text(language, 'turns'), rows: rows(turns, (name) => `turns-${name}`) },
    {
      title: text(language, 'budget'),
      rows: [
        [text(language, 'budget-used'), count(budget.used)],
        [text(language, 'budget-share'), percent(budget.used / budget.allowed)],
        [text(language, 'budget-reserve'), percent(budget.reserveUsed / RESERVE)],
      ],
    },
  ];
  return sections.filter((section) => section.rows.length > 0);
}

/** A line for each section. */
export function accountLines(account: Account, language: Language, markTitle = (title: string) => title): string[] {
  return accountSections(account, language).map(({ title, rows }) =>
    text(language, 'account-line', { title: markTitle(title), rows: rows.map((row) => row.join(' ')).join(' · ') }),
  );
}

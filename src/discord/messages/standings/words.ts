import { type Language, shippedText } from '../../../i18n/text.js';
import { roundsOf, winnersOf } from '../../../manager/tournament/formats/index.js';
import type { Tournament } from '../../../manager/tournament/record.js';

const text = shippedText('standings');

const MOST_WINNERS_NAMED = 3;

/** What the standings are drawn or written from. The title and the names suit the medium. */
export interface Sheet {
  readonly tournament: Tournament;
  readonly language: Language;
  readonly title: string;
  /** By seed. */
  readonly names: readonly string[];
  readonly focus: number | undefined;
}

/** The earliest that is still being played, or else the last that was. */
export function currentRound({ pairings }: Tournament): number {
  const open = pairings.filter(({ result }) => !result).map(({ round }) => round);
  return open.length > 0 ? Math.min(...open) : Math.max(1, ...pairings.map(({ round }) => round));
}

export function summary({ tournament, language }: Sheet): string {
  return text(language, 'summary', {
    format: text(language, `format-${tournament.format}`),
    count: tournament.entrants.length,
    stage: text(language, `stage-${tournament.stage}`, {
      round: currentRound(tournament),
      rounds: roundsOf(tournament),
    }),
  });
}

export function winnersLine(
  { tournament, language, names }: Sheet,
  mostNamed = MOST_WINNERS_NAMED,
): string | undefined {
  const winners = tournament.stage === 'over' ? winnersOf(tournament) : [];
  const count = winners.length;
  if (count === 0) return undefined;
  if (count > mostNamed) return text(language, 'many-winners', { count });
  return text(language, 'winners', { count, names: winners.map((seed) => names[seed] ?? '') });
}

export function roundName({ tournament, language }: Sheet, round: number): string {
  return text(language, ['final', 'semi-finals', 'quarter-finals'][roundsOf(tournament) - round] ?? 'round', {
    round,
  });
}

export function pointsText(points: number): string {
  return Number.isInteger(points) ? String(points) : `${Math.floor(points) || ''}½`;
}

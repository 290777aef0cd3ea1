import { clip } from '../../../i18n/clip.js';
import { type Language, shippedText } from '../../../i18n/text.js';
import { versus } from '../../../i18n/versus.js';
import type { Games } from '../../../manager/games.js';
import { seatOf } from '../../../manager/match/seats.js';
import type { FinishedMatch } from '../../../manager/results/history.js';
import type { Seat } from '../../../sdk/contract.js';
import { ratingChange } from '../ending.js';
import { plainNames } from '../names.js';

const text = shippedText('history');

export const LABEL_LIMIT = 100;
const TITLE_LIMIT = 24;

/** A match as one of its players would sum it up, in plain text. */
export interface Summary {
  readonly game: string;
  readonly opponents: string;
  readonly result: string;
  readonly rating: string | undefined;
  readonly kind: string | undefined;
  /** In UTC, for where Discord shows no timestamp. */
  readonly day: string;
  readonly hour: string;
}

function resultOf({ ranks = [], players }: FinishedMatch, seat: Seat, language: Language): string {
  const rank = ranks[seat];
  if (rank === undefined) return text(language, 'no-result');
  if (players.length > 1 && ranks.every((each) => each === 1)) return text(language, 'drawn');
  if (rank === 1) return text(language, 'won');
  if (players.length <= 2) return text(language, 'lost');
  return text(language, 'placed', { rank, players: players.length });
}

function kindOf(games: Games, match: FinishedMatch, language: Language): string | undefined {
  if (!games.has(match.game)) return text(language, 'kind-unloaded');
  if (match.day !== undefined) return text(language, 'kind-daily');
  if (match.practice) return text(language, 'kind-practice');
  if (match.watchable === false) return text(language, 'kind-private');
  return match.tournament && text(language, 'kind-tournament');
}

/** The opponents' names share `width` characters. */
export function summaryOf(games: Games, match: FinishedMatch, userId: string, language: Language, width = 45): Summary {
  const seat = seatOf(match, userId) ?? 0;
  const others = plainNames(match.players).filter((_, each) => each !== seat);
  const names = others.map((name) => clip(name, Math.floor(width / others.length))).join(', ');
  const change = match.ending.ratings?.[seat];
  const time = new Date(match.ending.at).toISOString();
  return {
    game: clip(games.title(match.game, language), TITLE_LIMIT),
    opponents: others.length > 0 ? text(language, 'against', { names }) : text(language, 'alone'),
    result: resultOf(match, seat, language),
    rating: change ? ratingChange(change) : undefined,
    kind: kindOf(games, match, language),
    day: time.slice(0, 10),
    hour: time.slice(11, 16),
  };
}

export function dotted(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** For a suggestion. Someone who did not play has neither a result nor opponents. */
export function matchLabel(games: Games, match: FinishedMatch, userId: string, language: Language): string {
  const { day, hour, game, result, opponents } = summaryOf(games, match, userId, language);
  const rest =
    seatOf(match, userId) === undefined ? [versus(plainNames(match.players), language)] : [result, opponents];
  return clip(dotted(`${day} ${hour} UTC`, game, ...rest), LABEL_LIMIT);
}

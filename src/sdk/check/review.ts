import assert from 'node:assert/strict';
import { LANGUAGES } from '../../i18n/text.js';
import { type Game, type GameTypes, MAX_REVIEW_PAGES, type SeenMatch } from '../contract.js';
import { Random } from '../random.js';
import { reviewOf, seenMatch } from '../review.js';
import { assertFits, assertPainted, longNames } from './limits.js';
import { frozen, type Playout } from './playout.js';

/** The checks are of its form, not of its judgement. */
const EFFORT = 0.02;

/** A review is slow, so one match of each kind of table is enough. */
export function reviewed(playouts: readonly Playout[]): Playout[] {
  return [...new Map(playouts.map((each) => [`${each.trial.seats} ${each.trial.leaving}`, each])).values()];
}

/** The whole match for its first mover, and the match cut short after each of its first moves for that move's player. */
export function assertReviewable({ trial, moves }: Playout): void {
  const { game, seed, options, seats } = trial;
  for (const length of new Set([moves.length, 1, 2])) {
    const played = moves.slice(0, length);
    const [seat] = played.at(length === moves.length ? 0 : -1) ?? [0];
    const resigned = { ranks: Array.from({ length: seats }, (_, each) => (each === seat ? Math.max(2, seats) : 1)) };
    const outcome = length < moves.length ? resigned : undefined;
    const match = frozen(seenMatch(game.rules, { seed, options, seats, moves: played }, seat, outcome));
    if (match.turns.length > 0) assertReview(game, match, seats);
  }
}

function assertReview(game: Game, match: SeenMatch<GameTypes>, seats: number): void {
  const { review } = game;
  assert.ok(review && Number.isInteger(review.version) && review.version > 0, 'A review needs a version, from 1.');
  const progress = (share: number): void => assert.ok(share >= 0 && share <= 1, `Progress of ${share} is not 0 to 1.`);
  const found = review.study(match, { random: new Random('review'), effort: EFFORT, progress }, game);
  const stored = JSON.stringify(found ?? null, assertPlain);
  const findings = frozen(reviewOf(game, match, { effort: EFFORT }));
  assert.ok(JSON.stringify(findings) === stored, 'The same match was reviewed twice, with different findings.');

  const pages = review.pages(findings, game);
  assert.ok(
    pages.length > 0 && pages.length <= MAX_REVIEW_PAGES,
    `A review has ${pages.length} pages, and must have 1 to ${MAX_REVIEW_PAGES}.`,
  );
  const names = longNames(game, seats);
  for (const page of pages) {
    for (const language of LANGUAGES) {
      const scene = { language, names, outcome: match.outcome };
      assertFits(page.label(language), 80, 'The label of a page');
      assertFits(page.text(scene), 700, 'The text of a page');
      assertFits(page.altText(scene), 1024, 'The description of a page');
      assertFits(page.textForm(scene), 1300, 'The text form of a page');
    }
    assertPainted(page.draw({ language: 'en', names, outcome: match.outcome }));
  }
}

function assertPlain(key: string, value: unknown): unknown {
  const isLost =
    typeof value === 'function' ||
    (typeof value === 'number' && !Number.isFinite(value)) ||
    value instanceof Map ||
    value instanceof Set ||
    ArrayBuffer.isView(value);
  assert.ok(!isLost, `The findings must be plain JSON, and "${key}" is not.`);
  return value;
}

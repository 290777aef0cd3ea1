import type { GameTypes, Review } from '../contract.js';
import { type Estimator, findingsOf, type StandardFindings } from './findings.js';
import { type MistakeWords, mistakePage } from './mistake.js';
import { summaryPage } from './summary.js';

export type { StandardFindings, Weighed } from './findings.js';

export interface Judge<T extends GameTypes> extends Estimator<T>, MistakeWords<T> {
  /** See `Review.version`. It is 1 unless given. */
  readonly version?: number;
}

/** The chance of winning turn by turn, choices apart from chance, and the three costliest moves. */
export function standardReview<T extends GameTypes>(judge: Judge<T>): Review<T, StandardFindings<T>> {
  return {
    version: judge.version ?? 1,
    study: (match, work, game) => findingsOf(judge, match, work, game),
    pages: (findings, game) => [
      summaryPage(findings),
      ...findings.mistakes.map((mistake, index) => mistakePage(mistake, index + 1, judge, game)),
    ],
  };
}

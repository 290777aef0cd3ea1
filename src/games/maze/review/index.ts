import type { Language, Review, ReviewPage } from '../../../sdk/index.js';
import { diagram } from '../diagram.js';
import { summaryPicture, warningPicture } from '../pictures/review.js';
import { stepsIn } from '../rules/spots.js';
import { type MazeTypes, MONSTER_STRENGTH, type View } from '../rules/types.js';
import { text } from '../text.js';
import { type Findings, isMistake, study, type Warning } from './findings.js';

/** Fewer wasted steps than this are a slip, or a step back to listen again. */
const WANDERING = 10;

function mapInSigns(view: View, language: Language): string {
  return ['```', diagram(view), '```', text(language, view.best ? 'diagram-final-key' : 'diagram-key')].join('\n');
}

function summaryLines({ map, wasted, mistakes, bets, betsLost }: Findings, language: Language): string[] {
  const { ending = 'abandoned', options, path, best } = map;
  const wandered = wasted >= WANDERING;
  return [
    text(language, `review-ending-${ending}`, { count: stepsIn(path) }),
    best && text(language, options.daily ? 'review-best-known' : 'best', { count: stepsIn(best) }),
    mistakes > 0 && text(language, 'review-mistakes', { count: mistakes }),
    mistakes === 0 && !wandered && text(language, 'review-clean'),
    bets > 0 && text(language, 'review-bets', { count: bets, lost: betsLost }),
    mistakes + bets === 0 && text(language, 'review-heeded'),
    wasted > 0 && text(language, 'review-wasted', { count: wasted }),
  ].flatMap((line) => line || []);
}

function summaryPage(findings: Findings): ReviewPage {
  const { map } = findings;
  return {
    label: (language) => text(language, 'review-summary'),
    text({ language }) {
      const [head, ...rest] = summaryLines(findings, language);
      const note = text(language, map.options.daily ? 'review-method-daily' : 'review-method');
      return [`**${head}**`, ...rest, `-# ${note}`].join('\n');
    },
    draw: ({ language }) => summaryPicture(findings, language),
    altText: ({ language }) => [text(language, 'review-map-alt'), ...summaryLines(findings, language)].join(' '),
    textForm: ({ language }) => mapInSigns(map, language),
  };
}

function warningLines(warning: Warning, language: Language): string[] {
  const { step, view, direction, kind, doors, safe, wentWrong } = warning;
  const towards = text(language, `towards-${direction}`);
  const isGrowl = kind === 'growl' || kind === 'deadly';
  const values = { hp: view.hp, cost: MONSTER_STRENGTH, at: text(language, `at-${view.hint ?? direction}`) };
  const result = isGrowl ? (wentWrong ? 'fought' : 'empty') : wentWrong ? 'trapped' : 'shortcut';
  return [
    text(language, isMistake(warning) ? 'review-step-mistake' : 'review-step-bet', { step, towards }),
    ...(isGrowl ? [text(language, 'review-heard', { doors })] : []),
    text(language, `review-warning-${kind}`, values),
    text(language, 'review-safe', { count: safe.steps, at: text(language, `at-${safe.direction}`) }),
    text(language, `review-result-${result}`),
  ];
}

function warningPage(warning: Warning, index: number): ReviewPage {
  return {
    label: (language) => text(language, 'review-label', { step: warning.step }),
    text({ language }) {
      const [head, ...rest] = warningLines(warning, language);
      return [`**${head}**`, ...rest].join('\n');
    },
    draw: ({ language }) => warningPicture(warning, index + 1, language),
    altText: ({ language }) => [text(language, 'review-then-alt'), ...warningLines(warning, language)].join(' '),
    textForm: ({ language }) => mapInSigns(warning.view, language),
  };
}

export const review: Review<MazeTypes, Findings> = {
  version: 1,
  study,
  pages: (findings) => [summaryPage(findings), ...findings.shown.map(warningPage)],
};

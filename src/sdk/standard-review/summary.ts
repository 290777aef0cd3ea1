import type { Language } from '../../i18n/text.js';
import type { ReviewPage } from '../contract.js';
import { sdkText } from '../default-words.js';
import { drawSummary, partsOf } from './chart.js';
import type { StandardFindings } from './findings.js';

const BARS = '▁▂▃▄▅▆▇█';
const BARS_SHOWN = 30;
/** Slips that add up to more than this are worth a mention, though none is a mistake. */
const MANY_SLIPS = 10;

export function summaryPage(findings: StandardFindings): ReviewPage {
  const { curve, mistakes, parts } = findings;
  const course = (language: Language): string =>
    sdkText(language, 'review-course', {
      moves: curve.length - 1,
      start: parts.start,
      high: Math.max(...curve),
      low: Math.min(...curve),
      end: curve.at(-1) ?? 0,
    });
  const sums = (language: Language): string =>
    partsOf(findings, language)
      .map(({ label, value }) => sdkText(language, 'review-part', { label, value }))
      .join(' · ');
  return {
    label: (language) => sdkText(language, 'review-summary'),
    text({ language }) {
      const costly = mistakes.map(({ turn, cost }) => sdkText(language, 'review-costly', { turn, cost }));
      const clean = sdkText(language, -parts.choices > MANY_SLIPS ? 'review-slips' : 'review-clean');
      return [
        `**${sdkText(language, `review-verdict-${verdictOf(findings)}`)}**`,
        costly.length > 0 ? sdkText(language, 'review-costliest', { count: costly.length, moves: costly }) : clean,
        `-# ${sdkText(language, 'review-method')}`,
      ].join('\n');
    },
    draw: ({ language }) => drawSummary(findings, language),
    altText: ({ language }) => `${course(language)} ${sums(language)}`,
    textForm: ({ language }) => `\`${barsOf(curve)}\`\n${course(language)}\n${sums(language)}`,
  };
}

function verdictOf({ result, parts: { choices, luck, early }, mistakes }: StandardFindings): string {
  if (result === 'none' || result === 'drawn') return result;
  if (Math.abs(early) > Math.max(-choices, Math.abs(luck))) return result === 'won' ? 'won-early' : 'lost-early';
  if (result === 'won') return mistakes.length > 0 ? 'won-anyway' : 'won';
  if (luck >= choices) return 'lost-choices';
  return 'lost-luck';
}

function barsOf(curve: readonly number[]): string {
  const count = Math.min(BARS_SHOWN, curve.length);
  return Array.from({ length: count }, (_, index) => {
    const chance = curve[Math.round((index * (curve.length - 1)) / (count - 1))] ?? 0;
    return BARS[Math.round((chance * (BARS.length - 1)) / 100)];
  }).join('');
}

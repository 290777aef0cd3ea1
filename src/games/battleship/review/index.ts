import { type Language, nameOf, type Review, type ReviewPage, type Scene } from '../../../sdk/index.js';
import { SIGNS } from '../diagram.js';
import { chanceMapPicture } from '../pictures/review-map.js';
import { rateLines, summaryPicture } from '../pictures/review-summary.js';
import { SIDE } from '../rules/fleet.js';
import { makeSquare, ROWS } from '../rules/notation.js';
import type { BattleshipTypes } from '../rules/types.js';
import { text } from '../text.js';
import { type CostlyShot, type Findings, ratesOf, study } from './findings.js';

/** Whether choices or luck made more of the gap between the two players. */
function verdictOf({ result, own, rival }: Findings): string {
  if (own.length === 0) return 'review-verdict-unfired';
  if (result === 'other') return 'review-verdict-early';
  const [mine, theirs] = [ratesOf(own), ratesOf(rival)];
  const side = result === 'won' ? 1 : -1;
  const [choices, luck] = [side * (mine.choices - theirs.choices), side * (mine.luck - theirs.luck)];
  if (choices === luck || Math.max(choices, luck) <= 0) return `review-verdict-${result}`;
  const cause = choices > luck ? 'choices' : 'luck';
  return `review-verdict-${result}-${cause}`;
}

function summaryPage(findings: Findings): ReviewPage {
  const { seat, own, rival, mistakes, shown } = findings;
  const sums = (scene: Scene): string[] =>
    [own, rival].flatMap((aims, index) => {
      const lines = rateLines(ratesOf(aims), scene.language);
      const parts = lines.map(({ label, value }) => text(scene.language, 'review-part', { label, value })).join(' · ');
      const name = nameOf(index === 0 ? seat : 1 - seat, scene);
      return aims.length > 0 ? text(scene.language, 'review-rates', { name, count: aims.length, parts }) : [];
    });
  const inWords = (scene: Scene): string => sums(scene).join('\n') || text(scene.language, 'review-verdict-unfired');
  return {
    label: (language) => text(language, 'review-summary'),
    text({ language }) {
      const verdict = `**${text(language, verdictOf(findings))}**`;
      if (own.length === 0) return verdict;
      const shots = shown.map(({ turn, shot }) => text(language, 'review-costly', { turn, at: makeSquare(shot.at) }));
      const found =
        mistakes > 0 ? text(language, 'review-mistakes', { count: mistakes, shots }) : text(language, 'review-clean');
      return [verdict, found, `-# ${text(language, 'review-method')}`].join('\n');
    },
    draw: (scene) => summaryPicture(findings, scene),
    altText: inWords,
    textForm: inWords,
  };
}

function mapInFigures({ map, earlier, shot, better }: CostlyShot): string[] {
  const cells = map.map((chance, square) => {
    const tried = earlier.find(({ at }) => at === square);
    const mark = square === shot.at ? '!' : square === better ? '+' : ' ';
    return `${tried ? SIGNS[tried.answer] : Math.min(99, chance)}`.padStart(2) + mark;
  });
  const numbers = Array.from({ length: SIDE }, (_, column) => `${column + 1}`.padStart(2)).join(' ');
  const rows = [...ROWS].map((letter, row) => `${letter} ${cells.slice(row * SIDE, (row + 1) * SIDE).join('')}`);
  return [`  ${numbers}`, ...rows.map((row) => row.trimEnd())];
}

function shotPage(costly: CostlyShot, index: number): ReviewPage {
  const { turn, shot, map, better, why } = costly;
  const values = {
    turn,
    at: makeSquare(shot.at),
    better: makeSquare(better),
    low: map[shot.at] ?? 0,
    high: map[better] ?? 0,
  };
  const story = (language: Language): string[] => [
    text(language, 'review-shot', values),
    text(language, `review-why-${why}`, values),
    ...(shot.answer === 'miss' ? [] : [text(language, 'review-lucky')]),
  ];
  return {
    label: (language) => text(language, 'review-label', { turn }),
    text({ language }) {
      const [head, ...rest] = story(language);
      return `**${head}**\n${rest.join(' ')}`;
    },
    draw: ({ language }) => chanceMapPicture(costly, index + 1, language),
    altText: ({ language }) => [text(language, 'review-map-alt'), ...story(language)].join(' '),
    textForm: ({ language }) =>
      ['```', ...mapInFigures(costly), text(language, 'review-map-key', SIGNS), '```'].join('\n'),
  };
}

export const review: Review<BattleshipTypes, Findings> = {
  version: 1,
  study,
  pages: (findings) => [summaryPage(findings), ...findings.shown.map(shotPage)],
};

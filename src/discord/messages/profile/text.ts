import { shippedText } from '../../../i18n/text.js';
import type { GameProfile, RatingHistory } from '../../../manager/results/profile.js';
import { countOf, type Results } from '../../../manager/results/profile-records.js';
import { lines } from '../message.js';
import { recordsOf, type Sheet, totalOf, trophyCounts, trophyDetails, trophyName } from './words.js';

const text = shippedText('profile');

const CURVE_STEPS = 4;
const TROPHIES_LISTED = 10;

function record({ language }: Sheet, results: Results): string {
  return text(language, 'record', { ...results });
}

/** A few of its points, evenly spaced. */
function curveText({ curve }: RatingHistory): string {
  const steps = Math.min(CURVE_STEPS, curve.length - 1);
  const at = (step: number): number | undefined => curve[Math.round((step * (curve.length - 1)) / steps)]?.[1];
  return Array.from({ length: steps + 1 }, (_, step) => at(step)).join(' → ');
}

function gameLine(sheet: Sheet, game: GameProfile): string {
  const { language, askerName: asker } = sheet;
  const { rating } = game;
  const parts = [
    sheet.title(game.game),
    rating && text(language, 'rating', { points: rating.points, best: rating.best, curve: curveText(rating) }),
    ...recordsOf(game).map(({ kind, results }) =>
      text(language, `against-${kind}`, { asker, record: record(sheet, results) }),
    ),
  ];
  return `- ${parts.filter(Boolean).join(' · ')}`;
}

/** In at most `limit` characters: the oldest trophies give way first, and then the least played games. */
export function written(sheet: Sheet, heading: string, limit: number): string {
  const { profile, language, askerName: asker } = sheet;
  const [all, met] = [totalOf(profile, 'all'), totalOf(profile, 'againstAsker')];
  const games = profile.games.map((game) => gameLine(sheet, game));
  const trophies = profile.trophies.latest.slice(0, TROPHIES_LISTED).map((trophy) => {
    const rank = text(language, trophy.rank === 1 ? 'winner' : 'runner-up');
    return `- ${rank} · ${trophyName(sheet, trophy)} · ${trophyDetails(sheet, trophy)}`;
  });
  const counts = trophyCounts(sheet);
  for (;;) {
    const count = profile.games.length - games.length;
    const whole = lines(
      heading,
      `${text(language, 'matches', { count: countOf(all) })} · ${record(sheet, all)}`,
      countOf(met) > 0 && text(language, 'head-to-head', { name: sheet.name, asker, record: record(sheet, met) }),
      ...games,
      count > 0 && text(language, 'more-games', { count }),
      counts && `${text(language, 'trophies')} · ${counts}`,
      ...trophies,
    );
    if (whole.length <= limit || !(trophies.pop() ?? games.pop())) return whole;
  }
}

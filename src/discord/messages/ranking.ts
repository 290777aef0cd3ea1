import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import type { Player } from '../../manager/members/players.js';
import type { DailyResult } from '../../manager/results/daily.js';
import type { Placed } from '../../manager/results/ranking.js';
import type { Game } from '../../sdk/contract.js';
import { lines } from './message.js';
import { messageNames } from './names.js';

export interface Ranked {
  readonly place: number;
  readonly player: Player;
  readonly figures: string;
}

export function rankingLines(ranked: readonly Ranked[]): string {
  const names = messageNames(ranked.map(({ player }) => player));
  return lines(...ranked.map(({ place, figures }, index) => `\`${place}.\` ${names[index]} · ${figures}`));
}

export function dailyRankingText(
  { words, daily }: Game,
  results: readonly Placed<DailyResult>[],
  language: Language,
): string {
  const ranked = results.map((result) => ({ ...result, figures: daily?.scoreText(result.score, language) ?? '' }));
  return lines(
    say(language, 'ranking-daily', { game: words.title(language) }),
    rankingLines(ranked) || say(language, 'ranking-no-daily-winner'),
  );
}

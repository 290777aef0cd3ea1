import type { Language } from '../../i18n/catalogue.js';
import { endingText } from '../../i18n/endings.js';
import type { Player } from '../../manager/members/players.js';
import type { DailyResult } from '../../manager/results/daily.js';
import type { Game } from '../../sdk/contract.js';
import { lines } from './message.js';
import { messageName } from './names.js';

const SHOWN = 10;

export interface Ranked {
  readonly player: Player;
  readonly figures: string;
}

/** The best few, and the asker wherever they stand. Equal figures share a place. */
export function rankingLines(ranked: readonly Ranked[], askerId: string): string {
  const rows = ranked.flatMap(({ player, figures }, index) => {
    if (index >= SHOWN && player.id !== askerId) return [];
    return [`\`${ranked.findIndex((other) => other.figures === figures) + 1}.\` ${messageName(player)} · ${figures}`];
  });
  return lines(...rows);
}

export function dailyRankingText(
  { words, daily }: Game,
  results: readonly DailyResult[],
  askerId: string,
  language: Language,
): string {
  const text = endingText[language];
  const ranked = results.map(({ player, score }) => ({ player, figures: daily?.scoreText(score, language) ?? '' }));
  return lines(text.dailyRanking(words.title(language)), rankingLines(ranked, askerId) || text.noDailyWinner);
}

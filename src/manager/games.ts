import type { Language } from '../i18n/text.js';
import { type Game, gameAt } from '../sdk/contract.js';
import { UnreadableRecord } from '../store/errors.js';
import type { ContestGame } from './tournament/contest-game.js';

/** A stored match or lobby is of a game that this process has not loaded. */
export class MissingGame extends Error {
  override readonly name = 'MissingGame';

  constructor(readonly game: string) {
    super(`No game called ${game} is loaded`);
  }
}

/** The games that this process hosts. */
export class Games {
  constructor(
    readonly all: readonly Game[],
    readonly contests: readonly ContestGame[] = [],
  ) {}

  has(id: string): boolean {
    return this.all.some((game) => game.id === id);
  }

  /** A game that is not loaded goes by its id. */
  title(id: string, language: Language): string {
    return [...this.all, ...this.contests].find((game) => game.id === id)?.words.title(language) ?? id;
  }

  contest(id: string): ContestGame {
    const game = this.contests.find((candidate) => candidate.id === id);
    if (!game) throw new MissingGame(id);
    return game;
  }

  get(id: string): Game {
    const game = this.all.find((candidate) => candidate.id === id);
    if (!game) throw new MissingGame(id);
    return game;
  }

  /** A match is played, shown and replayed by the rules that it began under. */
  of(match: { readonly id: string; readonly game: string; readonly rulesVersion: number }): Game {
    const game = gameAt(this.get(match.game), match.rulesVersion);
    if (!game) throw new UnreadableRecord(`of match ${match.id}`, 'newer');
    return game;
  }
}

import { type Game, gameAt } from '../sdk/contract.js';
import { UnreadableRecord } from '../store/errors.js';

/** The games that this process hosts. */
export class Games {
  constructor(readonly all: readonly Game[]) {}

  get(id: string): Game {
    const game = this.all.find((candidate) => candidate.id === id);
    if (!game) throw new Error(`This release has no game called ${id}`);
    return game;
  }

  /** A match is played, shown and replayed by the rules that it began under. */
  of(match: { readonly id: string; readonly game: string; readonly rulesVersion: number }): Game {
    const game = gameAt(this.get(match.game), match.rulesVersion);
    if (!game) throw new UnreadableRecord(`of match ${match.id}`, 'newer');
    return game;
  }
}

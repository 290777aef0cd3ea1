import type { Language, Translated } from '../../i18n/text.js';
import type { Store } from '../../store/store.js';
import type { Transaction } from '../../store/transaction.js';
import type { Pairing, Tournament } from './record.js';

/** What a tournament needs of a game that programs play. The game's own code plays the pairings and settles them. */
export interface ContestGame {
  readonly id: string;
  readonly words: { title(language: Language): string };
  /** The first is the default. */
  readonly variants: readonly { readonly id: string; readonly name: Translated; readonly options: unknown }[];
  hasProgram(store: Pick<Store, 'get'>, tournament: Tournament, userId: string): Promise<boolean>;
  /** In the commit that starts it: copies each entrant's program, notes its `extension`, and queues the matches. */
  freeze(transaction: Transaction, tournament: Tournament, now: number): Promise<void>;
  /** The command that plays a match again, given its two sides as places in `entrants`. With none, an example. */
  rerunCommand(tournament: Tournament, seed: string, sides?: readonly number[]): string;
  film(store: Store, tournament: Tournament): Promise<{ pairing: Pairing; gif: Buffer } | undefined>;
}

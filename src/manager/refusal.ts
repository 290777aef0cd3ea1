import type { Place } from './channel/record.js';
import type { NoThread } from './lobby/record.js';
import type { Match } from './match/record.js';
import type { Player } from './members/players.js';
import type { TournamentRefusal } from './tournament/refusal.js';

/** Of a claim. */
export type AwayRefusal =
  | { readonly why: 'away'; readonly player: Player; readonly among: readonly Player[]; readonly until: number }
  | { readonly why: 'self-away'; readonly until: number };

export type Refusal =
  | AwayRefusal
  | TournamentRefusal
  | {
      readonly why:
        | 'no-game'
        | 'unknown'
        | 'game-over'
        | 'daily-over'
        | 'practice-over'
        | 'answer-awaited'
        | 'nothing-to-take-back'
        | 'hint-out-of-turn'
        | 'match-gone'
        | 'not-your-game'
        | 'paused'
        | 'not-paused'
        | 'challenge-self'
        | 'challenge-gone'
        | 'own-challenge'
        | 'not-your-challenge'
        | 'stale-menu'
        | 'stale-offer'
        | 'own-offer'
        | 'offer-declined'
        | 'already-offered'
        | 'already-asked'
        | 'already-done'
        | 'own-turn'
        | 'attempt-used'
        | 'no-opponent'
        | 'both-late'
        | 'all-late'
        | 'cannot-close'
        | 'own-match'
        | 'own-match-left'
        | 'nothing-finished'
        | 'not-your-rematch'
        | 'not-kept'
        | 'opponent-gone'
        | 'not-stranded';
    }
  | { readonly why: 'table-gone' | 'already-seated' | 'not-seated' | 'seats-kept' }
  | { readonly why: 'thread-awaited' | 'wider-place' | 'unknown-viewers' }
  | {
      readonly why: 'same-challenge' | 'same-game' | 'answer-there';
      readonly place: Place;
      readonly messageId?: string | undefined;
    }
  | {
      readonly why: 'too-many-challenges' | 'too-many-games' | 'challenger-full' | 'too-few-seated';
      readonly limit: number;
    }
  | { readonly why: 'no-thread'; readonly taken: Refusal | undefined; readonly reason: NoThread }
  | { readonly why: 'not-late' | 'too-many-posts'; readonly at: number }
  | {
      readonly why: 'not-your-turn' | 'meant-for' | 'challenge-waiting' | 'not-your-table';
      readonly player: Player;
      /** Those whom that player could be taken for. */
      readonly among?: readonly Player[];
    }
  | {
      readonly why: 'busy' | 'other-game' | 'no-takeback' | 'no-takeback-between-people' | 'no-hint';
      readonly game: string;
    }
  /** The game's own refusal, which only its words can explain. */
  | {
      readonly why: 'rules';
      readonly match: Pick<Match, 'id' | 'game' | 'rulesVersion'>;
      readonly refusal: unknown;
      /** That of the player who was refused. */
      readonly view: unknown;
    };

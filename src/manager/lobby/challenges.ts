import { accept, type Result, refuse } from '../../result.js';
import type { Challenge, ChallengeNews } from '../match/record.js';
import { startMatch } from '../match/start.js';
import { type Hand, handOf } from '../match/view.js';
import type { Player } from '../members/players.js';
import type { Refusal } from '../refusal.js';
import { newId, type Sitting, type Step } from '../step.js';
import { DAY, type Pace, TURN_TIME } from '../time.js';

export interface Proposal extends Pick<Challenge, 'game' | 'options' | 'imported' | 'challenger' | 'opponent'> {
  /** The server's by default. */
  readonly pace?: Pace | undefined;
  readonly seat?: number;
}

/** Gives the challenger's hand if the match starts at once, as it does alone or against the computer. */
export function challenge(proposal: Proposal): Step<Hand | undefined> {
  return async (sitting) => {
    const { table, tell, settings, now } = sitting;
    const { game, challenger, opponent, pace = settings.pace, seat = 0 } = proposal;
    if (opponent?.id === challenger.id) return refuse({ why: 'challenge-self' });
    expireChallenge(sitting);
    // Both asked for the same rematch.
    const waiting = table.challenge;
    if (
      waiting?.game === game &&
      waiting.seat !== seat &&
      waiting.challenger.id === opponent?.id &&
      waiting.opponent?.id === challenger.id
    ) {
      return acceptChallenge(waiting.id, challenger)(sitting);
    }
    const busy = occupation(sitting);
    if (busy) return refuse(busy);
    if (sitting.game(game).rules.seats === 1 || opponent?.level) {
      const players = opponent ? seating(challenger, opponent, seat) : [challenger];
      return accept(handOf(sitting.game(game), startMatch(sitting, { ...proposal, id: newId(), pace, players }), seat));
    }
    table.challenge = { ...proposal, id: newId(), pace, seat, expiresAt: now + Math.min(TURN_TIME[pace], DAY) };
    tell({ about: 'challenge', event: 'posted', challenge: table.challenge });
    return accept(undefined);
  };
}

export function seating(challenger: Player, opponent: Player, challengerSeat: number): Player[] {
  return challengerSeat === 0 ? [challenger, opponent] : [opponent, challenger];
}

/** Why the table cannot take another game. */
export function occupation({ table: { match, challenge } }: Sitting): Refusal | undefined {
  if (match) return { why: 'busy', game: match.game };
  return challenge && { why: 'challenge-waiting', challenge };
}

export function acceptChallenge(id: string, player: Player): Step<Hand> {
  return async (sitting) => {
    const found = openChallenge(sitting, id);
    if (!found.ok) return found;
    const { challenger, opponent, seat } = found.value;
    if (player.id === challenger.id) return refuse({ why: 'own-challenge' });
    if (opponent && opponent.id !== player.id) return refuse({ why: 'meant-for', player: opponent });
    endChallenge(sitting, { ...found.value, opponent: player }, 'accepted');
    const match = startMatch(sitting, { ...found.value, players: seating(challenger, player, seat) });
    return accept(handOf(sitting.game(match.game), match, 1 - seat));
  };
}

/** Only the challenger may withdraw, and only the one challenged may decline. */
export function dropChallenge(id: string, userId: string, event: 'withdrawn' | 'declined'): Step<undefined> {
  return async (sitting) => {
    const { challenge } = sitting.table;
    if (challenge?.id !== id) return refuse({ why: 'challenge-gone' });
    const entitled = event === 'withdrawn' ? challenge.challenger : challenge.opponent;
    if (userId !== entitled?.id) return refuse({ why: 'not-your-challenge' });
    return accept(endChallenge(sitting, challenge, event));
  };
}

export function expireChallenge(sitting: Sitting): void {
  const { challenge } = sitting.table;
  if (challenge && challenge.expiresAt <= sitting.now) endChallenge(sitting, challenge, 'expired');
}

export function endChallenge({ table, tell }: Sitting, challenge: Challenge, event: ChallengeNews['event']): undefined {
  table.challenge = undefined;
  tell({ about: 'challenge', event, challenge });
}

function openChallenge({ table: { challenge }, now }: Sitting, id: string): Result<Challenge, Refusal> {
  return challenge?.id === id && challenge.expiresAt > now ? accept(challenge) : refuse({ why: 'challenge-gone' });
}

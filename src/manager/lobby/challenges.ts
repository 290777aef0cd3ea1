import { accept, refuse } from '../../result.js';
import { startMatch } from '../match/start.js';
import { type SeatView, seatView } from '../match/view.js';
import type { Player } from '../members/players.js';
import type { LobbyEvent } from '../outbox/events.js';
import { newId, type Step, type StepContext, whyTaken } from '../step.js';
import { DAY, type Pace, TURN_TIME } from '../time.js';
import { LOBBIES, type Lobby } from './record.js';

export interface Proposal extends Pick<Lobby, 'game' | 'options' | 'imported' | 'challenger' | 'opponent'> {
  /** The server's by default. */
  readonly pace?: Pace | undefined;
  readonly seat?: number;
}

/** Gives the challenger's view if the match starts at once, as it does alone or against the computer. */
export function challenge(proposal: Proposal): Step<SeatView | undefined> {
  return async (context) => {
    const { place, games, settings, now } = context;
    const { game, challenger, opponent, pace = settings.pace, seat = 0 } = proposal;
    if (opponent?.id === challenger.id) return refuse({ why: 'challenge-self' });
    await expireLobby(context);
    // Both asked for the same rematch.
    const waiting = context.lobby;
    if (
      waiting?.game === game &&
      waiting.seat !== seat &&
      waiting.challenger.id === opponent?.id &&
      waiting.opponent?.id === challenger.id
    ) {
      return acceptChallenge(waiting.id, challenger)(context);
    }
    const taken = whyTaken(context);
    if (taken) return refuse(taken);
    if (games.get(game).rules.seats === 1 || opponent?.level) {
      const players = opponent ? seating(challenger, opponent, seat) : [challenger];
      return accept(seatView(games, startMatch(context, { ...proposal, pace, players }), seat));
    }
    context.lobby = { ...proposal, id: newId(), place, pace, seat, expiresAt: now + Math.min(TURN_TIME[pace], DAY) };
    context.events.push({ about: 'lobby', kind: 'posted', lobby: context.lobby });
    return accept(undefined);
  };
}

export function seating(challenger: Player, opponent: Player, challengerSeat: number): Player[] {
  return challengerSeat === 0 ? [challenger, opponent] : [opponent, challenger];
}

export function acceptChallenge(id: string, player: Player): Step<SeatView> {
  return async (context) => {
    const { lobby, games, now } = context;
    if (lobby?.id !== id || lobby.expiresAt <= now) return refuse({ why: 'challenge-gone' });
    const { challenger, opponent, seat } = lobby;
    if (player.id === challenger.id) return refuse({ why: 'own-challenge' });
    if (opponent && opponent.id !== player.id) return refuse({ why: 'meant-for', player: opponent });
    endLobby(context, { ...lobby, opponent: player }, 'accepted');
    const match = startMatch(context, { ...lobby, players: seating(challenger, player, seat) });
    return accept(seatView(games, match, 1 - seat));
  };
}

/** Only the challenger may withdraw, and only the one challenged may decline. */
export function dropChallenge(id: string, userId: string, kind: 'withdrawn' | 'declined'): Step<undefined> {
  return async (context) => {
    const { lobby } = context;
    if (lobby?.id !== id) return refuse({ why: 'challenge-gone' });
    const entitled = kind === 'withdrawn' ? lobby.challenger : lobby.opponent;
    if (userId !== entitled?.id) return refuse({ why: 'not-your-challenge' });
    return accept(endLobby(context, lobby, kind));
  };
}

export const expireLobby: Step<undefined> = async (context) => {
  const { lobby, now } = context;
  return accept(lobby && lobby.expiresAt <= now ? endLobby(context, lobby, 'expired') : undefined);
};

export function endLobby(context: StepContext, lobby: Lobby, kind: LobbyEvent['kind']): undefined {
  context.lobby = undefined;
  context.transaction.delete(LOBBIES, [lobby.place.guildId, lobby.id]);
  context.events.push({ about: 'lobby', kind, lobby });
}

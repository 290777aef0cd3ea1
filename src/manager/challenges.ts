import { secretSeed } from '../games/random.js';
import { firstState } from '../games/replay.js';
import { accept, type Result, refuse } from '../result.js';
import type { Challenge, Match, Player, Table } from './records.js';
import type { Refusal } from './refusal.js';
import { newId, type Sitting, type Step } from './sitting.js';
import { type Hand, handOf, tellMatch } from './snapshot.js';

export type Proposal = Omit<Challenge, 'id'>;

export function challenge(proposal: Proposal): Step<undefined> {
  return async ({ table, tell }) => {
    if (proposal.opponent?.id === proposal.challenger.id) return refuse({ why: 'challenge-self' });
    if (table.match) return refuse({ why: 'busy', game: table.match.game });
    if (table.challenge) return refuse({ why: 'challenge-waiting', player: table.challenge.challenger });
    table.challenge = { ...proposal, id: newId() };
    tell({ about: 'challenge', event: 'posted', challenge: table.challenge });
    return accept(undefined);
  };
}

export function acceptChallenge(id: string, player: Player): Step<Hand> {
  return async (sitting) => {
    const found = take(sitting.table, id);
    if (!found.ok) return found;
    const { challenger, opponent } = found.value;
    if (player.id === challenger.id) return refuse({ why: 'own-challenge' });
    if (opponent && opponent.id !== player.id) return refuse({ why: 'meant-for', player: opponent });
    sitting.tell({ about: 'challenge', event: 'accepted', challenge: { ...found.value, opponent: player } });
    const match = startMatch(sitting, found.value, [challenger, player]);
    return accept(handOf(sitting.game(match.game), match, 1));
  };
}

/** Only the challenger may withdraw, and only the one challenged may decline. */
export function dropChallenge(id: string, userId: string, event: 'withdrawn' | 'declined'): Step<undefined> {
  return async ({ table, tell }) => {
    const found = take(table, id);
    if (!found.ok) return found;
    const entitled = event === 'withdrawn' ? found.value.challenger : found.value.opponent;
    if (userId !== entitled?.id) return refuse({ why: 'not-your-challenge' });
    tell({ about: 'challenge', event, challenge: found.value });
    return accept(undefined);
  };
}

function take(table: Table, id: string | undefined): Result<Challenge, Refusal> {
  const { challenge } = table;
  if (!challenge || challenge.id !== id) return refuse({ why: 'challenge-gone' });
  table.challenge = undefined;
  return accept(challenge);
}

function startMatch(sitting: Sitting, { id, game, options, imported }: Challenge, players: Player[]): Match {
  const seed = secretSeed();
  const state = firstState(sitting.game(game).rules, seed, options);
  const match: Match = {
    id,
    game,
    options,
    imported,
    players,
    seed,
    state,
    moves: [],
    startedAt: sitting.now,
    paused: false,
  };
  sitting.table.match = match;
  tellMatch(sitting, match, 'started');
  return match;
}

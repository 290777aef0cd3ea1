import { createHash } from 'node:crypto';
import type { Input } from '../../jobs/types.js';
import type { Game, Level } from '../../sdk/contract.js';
import { ownView, type Seat } from '../../sdk/contract.js';
import type { Games } from '../games.js';
import { idsOf } from '../members/players.js';
import { movesBy, type TurnMark } from './play.js';
import type { Match } from './record.js';

export interface ComputerTurn {
  readonly seat: Seat;
  readonly mark: TurnMark;
  /** Who waits for the move. */
  readonly member: string;
  /** All that the computer is told. */
  readonly question: Input<'think'>;
}

/** The move that the computer owes in this match, if any. */
export function computerTurn(games: Games, match: Match): ComputerTurn | undefined {
  if (match.pausedAt !== undefined || !games.has(match.game)) return undefined;
  const { id: matchId, revision, players, state } = match;
  const { rules } = games.of(match);
  for (const seat of rules.waitingOn(state)) {
    const level = players[seat]?.level;
    if (!level) continue;
    const question = questionFor(rules, match, seat, level, `computer/${movesBy(match, seat)}`);
    return { seat, mark: { matchId, revision }, question, member: idsOf(players)[0] ?? matchId };
  }
  return undefined;
}

export function questionFor(
  rules: Game['rules'],
  { game, rulesVersion, state, seed: secret }: Match,
  seat: Seat,
  level: Level,
  occasion: string,
): Input<'think'> {
  // It repeats with the match, yet the deal cannot be worked out from it.
  const seed = createHash('sha256').update(`${secret}/${occasion}`).digest('hex');
  return { game, rulesVersion, level, view: ownView(rules, state, seat), seed };
}

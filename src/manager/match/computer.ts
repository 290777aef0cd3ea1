import { createHash } from 'node:crypto';
import type { Input } from '../../jobs/types.js';
import { ownView, type Seat } from '../../sdk/contract.js';
import type { Manager } from '../manager.js';
import type { TurnMark } from './play.js';
import type { Table } from './record.js';
import { movesBy } from './view.js';

export interface ComputerTurn {
  readonly seat: Seat;
  readonly mark: TurnMark;
  /** Who waits for the move. */
  readonly member: string;
  /** All that the computer is told. */
  readonly question: Input<'think'>;
}

/** The move that the computer owes at this table, if any. */
export function computerTurn(manager: Manager, { match }: Table): ComputerTurn | undefined {
  if (!match || match.thinkAt === undefined || match.pausedAt !== undefined) return undefined;
  const seat = match.players.findIndex(({ level }) => level !== undefined);
  const level = match.players[seat]?.level;
  if (!level) return undefined;
  const played = movesBy(match, seat);
  const { rules } = manager.game(match.game);
  const view = ownView(rules, match.state, seat);
  // It repeats with the match, yet the deal cannot be worked out from it.
  const seed = createHash('sha256').update(`${match.seed}/computer/${played}`).digest('hex');
  const member = match.players.find(({ level }) => level === undefined)?.id ?? match.id;
  return {
    seat,
    mark: { matchId: match.id, played },
    member,
    question: { game: match.game, rulesVersion: rules.version, level, view, seed },
  };
}

import { accept, type Result, refuse } from '../../result.js';
import type { Delivery, Game, Seat } from '../../sdk/contract.js';
import { nextState } from '../../sdk/replay.js';
import { winnerOf } from '../../sdk/seats.js';
import type { Player } from '../members/players.js';
import type { Refusal } from '../refusal.js';
import { playerStep, type Seated, type Sitting, type Step, vacancy } from '../step.js';
import { windClocks } from './clocks.js';
import { finish } from './endings.js';
import { pause } from './offers.js';
import { type Hand, handOf, movesBy, tellMatch } from './view.js';

/** What a control was made for: it plays nothing once that seat has moved again. */
export interface TurnMark {
  readonly matchId: string;
  readonly played: number;
}

/** A move as typed, which the game completes from the player's view, or as tapped. */
export type Intent =
  | { readonly game: string; readonly read: (view: unknown) => Result<unknown, unknown> }
  | { readonly mark: TurnMark; readonly move: string };

export interface Played {
  readonly hand: Hand;
  readonly delivery: Delivery;
}

export function play({ id, name, username }: Player, intent: Intent): Step<Played> {
  return playerStep(id, (sitting, { match, seat }) => {
    match.players[seat] = { ...match.players[seat], id, name, username };
    return playAt(seat, intent)(sitting);
  });
}

/** People and the computer both move through here. */
export function playAt(seat: Seat, intent: Intent): Step<Played> {
  return async (sitting) => {
    const { match } = sitting.table;
    if (!match) return refuse(vacancy(sitting.table));
    const mover = { match, seat };
    const game = sitting.game(match.game);
    if ('game' in intent && intent.game !== match.game) return refuse({ why: 'other-game', game: match.game });
    if ('mark' in intent && !isCurrent(intent.mark, mover)) return refuse({ why: 'stale-menu' });
    if (match.pausedAt !== undefined) return refuse({ why: 'paused' });

    const judged = judge(game, mover, intent);
    if (!judged.ok) return refuse(turnRefusal(game, mover) ?? judged.refusal);
    const { move, state } = judged.value;
    const delivery = game.rules.delivery(move, state);
    if (delivery === 'pause') {
      const asked = pause(sitting, mover);
      if (!asked.ok) return asked;
    } else await record(sitting, mover, { move, state, delivery });
    return accept({ hand: handOf(game, match, seat), delivery });
  };
}

function isCurrent(mark: TurnMark, { match, seat }: Seated): boolean {
  return mark.matchId === match.id && mark.played === movesBy(match, seat);
}

interface Judged {
  readonly move: unknown;
  readonly state: unknown;
}

function judge({ id, rules }: Game, { match, seat }: Seated, intent: Intent): Result<Judged, Refusal> {
  const read = 'read' in intent ? intent.read(rules.view(match.state, seat)) : accept(rules.parseMove(intent.move));
  if (!read.ok) return refuse({ why: 'rules', game: id, refusal: read.refusal });
  const move = read.value;
  if (move === undefined) return refuse({ why: 'stale-menu' });
  const next = nextState(rules, { seed: match.seed, played: match.moves.length, state: match.state }, seat, move);
  return next.ok ? accept({ move, state: next.value }) : refuse({ why: 'rules', game: id, refusal: next.refusal });
}

/** Out of turn, that is the real reason, whatever else is wrong with the move. */
function turnRefusal({ rules }: Game, { match, seat }: Seated): Refusal | undefined {
  const waiting = rules.waitingOn(match.state);
  const player = match.players.find((_, other) => waiting.includes(other));
  return player && !waiting.includes(seat) ? { why: 'not-your-turn', player } : undefined;
}

async function record(
  sitting: Sitting,
  { match, seat }: Seated,
  { move, state, delivery }: Judged & { readonly delivery: Delivery },
): Promise<void> {
  const { rules } = sitting.game(match.game);
  match.state = state;
  match.moves.push([seat, rules.makeMove(move)]);
  if (delivery !== 'private') match.turns[seat] = (match.turns[seat] ?? 0) + 1;
  match.movedAt = sitting.now;
  match.drawOffer = undefined;
  match.pauseOffer = undefined;
  // A private move, such as placing a ship, is part of a turn and buys no time.
  windClocks(match, rules.waitingOn(state), sitting.now, delivery === 'private' ? undefined : seat);
  const outcome = rules.outcome(state);
  if (outcome) await finish(sitting, match, { winner: winnerOf(outcome), reason: 'rules' }, seat, delivery === 'edit');
  else if (delivery !== 'private') tellMatch(sitting, match, 'moved', seat, delivery === 'edit');
}

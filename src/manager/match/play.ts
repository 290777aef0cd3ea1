import { accept, type Result, refuse } from '../../result.js';
import type { Delivery, Game, Seat } from '../../sdk/contract.js';
import { nextState, TAKEN_BACK } from '../../sdk/replay.js';
import type { Player } from '../members/players.js';
import type { Refusal } from '../refusal.js';
import { emitMatchEvent, playerStep, type Seated, type Step, type StepContext, whyNoMatch } from '../step.js';
import { finish } from './finish.js';
import { pause } from './offers.js';
import type { Match } from './record.js';
import { remainingPeople } from './seats.js';
import { logMove, startTurn } from './start.js';
import { type SeatView, seatView } from './view.js';

/** Someone who moved less than this long ago is still looking at the channel. */
const WATCHING_MS = 15_000;

/** What a control was made for. Those that the first release posted carry their seat's count of moves instead. */
export type TurnMark = { readonly matchId: string } & ({ readonly revision: number } | { readonly played: number });

/** A move as typed, which the game completes from the player's view, or as tapped. */
export type Intent =
  | { readonly game: string; readonly read: (view: unknown) => Result<unknown, unknown> }
  | { readonly mark: TurnMark; readonly move: string };

export interface AfterMove {
  readonly own: SeatView;
  readonly delivery: Delivery;
}

export function play({ id, name, username }: Player, intent: Intent): Step<AfterMove> {
  return playerStep(id, (context, { match, seat }) => {
    match.players[seat] = { ...match.players[seat], id, name, username };
    return playAt(seat, intent)(context);
  });
}

/** People and the computer both move through here. */
export function playAt(seat: Seat, intent: Intent): Step<AfterMove> {
  return async (context) => {
    const { match, games } = context;
    if (!match) return refuse(whyNoMatch(context));
    const mover = { match, seat };
    const game = games.of(match);
    if ('game' in intent && intent.game !== match.game) return refuse({ why: 'other-game', game: match.game });
    if ('mark' in intent && intent.mark.matchId !== match.id) return refuse({ why: 'match-gone' });
    if ('mark' in intent && !isCurrent(intent.mark, game, mover)) return refuse({ why: 'stale-menu' });
    if (match.pausedAt !== undefined) return refuse({ why: 'paused' });

    const judged = judge(game, mover, intent);
    if (!judged.ok) return refuse(turnRefusal(game, mover, judged.refusal) ?? judged.refusal);
    const { move, state } = judged.value;
    const delivery = game.rules.delivery(move, state);
    if (delivery === 'pause') {
      const asked = pause(context, mover);
      if (!asked.ok) return asked;
    } else {
      logMove(match, seat, game.rules.makeMove(move), state, context.now);
      await afterMove(context, mover, delivery);
    }
    return accept({ own: seatView(games, match, seat), delivery });
  };
}

/** A move that waits to be confirmed, and the position that it would be played in. */
export interface Preview {
  readonly own: SeatView;
  readonly move: string;
}

/** For `Manager.tryOut`. A move that is no turn, such as placing a ship, has no preview. */
export function preview(player: Player, intent: Intent): Step<Preview | undefined> {
  return playerStep(player.id, async (context, { match, seat }) => {
    const own = seatView(context.games, match, seat);
    const played = await playAt(seat, intent)(context);
    if (!played.ok) return played;
    const [, move = ''] = match.moves.at(-1) ?? [];
    return accept(['post', 'edit'].includes(played.value.delivery) ? { own, move } : undefined);
  });
}

export function movesBy({ moves }: Match, seat: Seat): number {
  return moves.filter(([mover]) => mover === seat).length;
}

function isCurrent(mark: TurnMark, { rules }: Game, { match, seat }: Seated): boolean {
  if ('played' in mark)
    return mark.played === movesBy(match, seat) && !match.moves.some(([, move]) => move === TAKEN_BACK);
  // A public board's controls are for whoever was to move then, so any later move spoils them.
  if (rules.open && rules.waitingOn(match.state).length === 1) return mark.revision === match.revision;
  return mark.revision >= (match.staleBefore[seat] ?? 0) && mark.revision <= match.revision;
}

function judge(
  { id: game, rules }: Game,
  { match, seat }: Seated,
  intent: Intent,
): Result<{ move: unknown; state: unknown }, Refusal> {
  const view = (): unknown => rules.view(match.state, seat);
  const ruledOut = ({ refusal }: { refusal: unknown }): Result<never, Refusal> =>
    refuse({ why: 'rules', match: { id: match.id, game, rulesVersion: match.rulesVersion }, refusal, view: view() });
  const read = 'read' in intent ? intent.read(view()) : accept(rules.parseMove(intent.move));
  if (!read.ok) return ruledOut(read);
  const move = read.value;
  if (move === undefined) return refuse({ why: 'stale-menu' });
  const next = nextState(rules, { seed: match.seed, played: match.moves.length, state: match.state }, seat, move);
  return next.ok ? accept({ move, state: next.value }) : ruledOut(next);
}

/** Out of turn, that is the real reason, whatever else is wrong with the move, unless the rules know better. */
function turnRefusal({ rules }: Game, { match, seat }: Seated, judged: Refusal): Refusal | undefined {
  if (judged.why === 'rules' && rules.appliesOutOfTurn?.(judged.refusal)) return undefined;
  const waiting = rules.waitingOn(match.state);
  const player = match.players.find((_, other) => waiting.includes(other));
  return player && !waiting.includes(seat) ? { why: 'not-your-turn', player, among: match.players } : undefined;
}

async function afterMove(context: StepContext, { match, seat }: Seated, delivery: Delivery): Promise<void> {
  // A private move, such as placing a ship, is part of a turn and buys no time.
  const endsTurn = delivery !== 'private';
  if (endsTurn) match.turns[seat] = (match.turns[seat] ?? 0) + 1;
  startTurn(context, match, endsTurn ? seat : undefined);
  const { rules } = context.games.of(match);
  const outcome = rules.outcome(match.state);
  const move = rules.open ? match.moves.at(-1)?.[1] : undefined;
  if (endsTurn) match.lastTurn = { seat, move };
  if (outcome) await finish(context, match, 'rules', outcome.ranks);
  const watching = match.players[seat]?.level === undefined ? undefined : stillWatching(match, context.now);
  if (outcome || endsTurn)
    emitMatchEvent(context, match, { kind: 'moved', by: seat, move, edit: delivery === 'edit', watching });
}

/** The person who has only just moved, or started the match. */
function stillWatching(match: Match, now: number): Seat | undefined {
  const people = remainingPeople(match);
  const alone = people.length === 1 ? people[0] : undefined;
  const [seat, , at = 0] = match.moves.findLast(([mover]) => people.includes(mover)) ?? [alone, '', match.startedAt];
  return now - at < WATCHING_MS ? seat : undefined;
}

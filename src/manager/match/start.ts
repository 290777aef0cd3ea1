import { MAX_SEATS, type Seat } from '../../sdk/contract.js';
import { secretSeed } from '../../sdk/random.js';
import { firstState } from '../../sdk/replay.js';
import { newLease } from '../scheduler/lease.js';
import { emitMatchEvent, newId, type StepContext } from '../step.js';
import { TURN_TIME } from '../time.js';
import { awayTimeAhead, newClock } from './clocks.js';
import type { Match } from './record.js';
import { isPrivate, noVotes } from './record.js';
import { remainingSeats } from './seats.js';

export type Opening = Pick<Match, 'game' | 'options' | 'players'> &
  Partial<
    Pick<Match, 'id' | 'imported' | 'pace' | 'day' | 'practice' | 'tournament' | 'seed' | 'language' | 'rematchOf'>
  >;

export function startMatch(context: StepContext, opening: Opening): Match {
  const { place, settings, games, now, cause } = context;
  const { game, options, players, day, practice, tournament, rematchOf } = opening;
  const language = cause?.serverLanguage ?? opening.language ?? cause?.askerLanguage ?? 'en';
  const { id = newId(), imported = false, pace = settings.pace, seed = secretSeed() } = opening;
  const { rules } = games.get(game);
  const most = Math.min(rules.maxSeats ?? rules.seats, MAX_SEATS);
  if (players.length < rules.seats || players.length > most)
    throw new Error(`${game} takes ${rules.seats} to ${most} players, not ${players.length}`);
  const match: Match = {
    ...{ id, game, options, imported, pace, place, players, day, practice, tournament, seed, language, rematchOf },
    watchable: !context.channel.viewers && !isPrivate(opening),
    rulesVersion: rules.version,
    revision: 0,
    state: firstState(rules, seed, options, players.length),
    moves: [],
    turns: players.map(() => 0),
    staleBefore: players.map(() => 0),
    left: [],
    votes: noVotes(),
    startedAt: now,
    movedAt: now,
    clocks: [],
  };
  startTurn(context, match);
  context.match = match;
  emitMatchEvent(context, match, { kind: 'started' });
  return match;
}

/** Gives a clock to each person waited on. Those already running go on, except that of a seat that has just `finished`. */
export function startTurn({ games, now }: StepContext, match: Match, finished?: Seat): void {
  const waiting = games.of(match).rules.waitingOn(match.state);
  const people = waiting.filter((seat) => match.players[seat]?.level === undefined);
  match.computerLease = people.length < waiting.length ? newLease(now) : undefined;
  if (match.away) match.away = match.away.filter(({ seat }) => remainingSeats(match).includes(seat));
  match.timeAway = awayTimeAhead(match, now) || undefined;
  if (isPrivate(match)) return;
  const running = match.clocks.filter(({ seat }) => seat !== finished);
  // A seat can leave during a pause, and the next one's time then counts from the resume.
  const from = match.pausedAt ?? now;
  match.clocks = people.map(
    (seat) => running.find((clock) => clock.seat === seat) ?? newClock(match, seat, from, TURN_TIME[match.pace]),
  );
}

/** Every change of position comes through here, so that the seed and the moves always replay the match. */
export function logMove(match: Match, seat: Seat, move: string, state: unknown, now: number): void {
  match.state = state;
  match.moves.push([seat, move, now]);
  match.movedAt = now;
  match.revision++;
  match.staleBefore[seat] = match.revision;
  match.votes = noVotes();
}

import { accept } from '../../result.js';
import { isUnplayable } from '../channel/record.js';
import { forfeit } from '../match/endings.js';
import type { Match } from '../match/record.js';
import { MATCHES } from '../match/record.js';
import { startMatch, startTurn } from '../match/start.js';
import type { Player } from '../members/players.js';
import { NOBODY } from '../members/players.js';
import { retryLater, takeLease } from '../scheduler/lease.js';
import type { Step, StepContext } from '../step.js';
import { emitMatchEvent, whyTaken } from '../step.js';
import { HOUR, MINUTE } from '../time.js';
import type { Fixture } from './fixture.js';
import { FIXTURES } from './fixture.js';
import { emitTournamentEvent, settle, sidesOf, tournamentStep } from './progress.js';
import type { Pairing, Tournament } from './record.js';

/** After a refusal that will last, Discord is asked for a thread this often. */
const THREAD_RETRY = HOUR;
/** While its game is not loaded, or the bot is off the server, a fixture is looked at this often. */
const HELD_RETRY = 5 * MINUTE;

/** What a thread is to be opened for. */
export interface ThreadWanted {
  readonly tournament: Tournament;
  readonly round: number;
  readonly players: readonly Player[];
}

/** What came of asking Discord for a fixture's thread. `waitMs` is how long it asked for; without it, the try failed. */
export type ThreadAnswer =
  { readonly threadId: string } | { readonly isRefused: true } | { readonly waitMs: number | undefined };

/** Takes a fixture as far as it can go: counts its result, or finds its match a place. It runs in the tournament's channel. */
export function attendFixture(id: string, lostBy: number, answer?: ThreadAnswer): Step<ThreadWanted | undefined> {
  return async (context) => {
    const { transaction, place } = context;
    const key = [place.guildId, id];
    const fixture = await transaction.get(FIXTURES, key);
    if (!fixture) return accept(undefined);
    return tournamentStep(fixture.tournamentId, async (_, tournament) => {
      const pairing = tournament.pairings.find(({ matchId, result }) => matchId === id && !result);
      const stored = await transaction.get(MATCHES, key);
      const running = stored && !stored.ending ? await contextOf(context, stored.place.channelId) : undefined;
      const match = running?.match ?? stored;
      const state = pairing && { context, tournament, fixture, pairing, match, running };
      if (!state || tournament.stage !== 'running') {
        if (running?.match) running.match.tournament = undefined;
      } else if (!(await countIfOver(state))) {
        const wanted = await findPlace(state, lostBy, answer);
        transaction.put(FIXTURES, key, fixture);
        return accept(wanted);
      }
      transaction.delete(FIXTURES, key);
      return accept(undefined);
    })(context);
  };
}

interface FixtureState {
  readonly context: StepContext;
  readonly tournament: Tournament;
  readonly fixture: Fixture;
  readonly pairing: Pairing;
  readonly match: Match | undefined;
  /** The channel of its match, while that is under way. */
  readonly running: StepContext | undefined;
}

async function contextOf(context: StepContext, channelId: string): Promise<StepContext> {
  return channelId === context.place.channelId ? context : context.open({ ...context.place, channelId });
}

/** Gives whether the fixture is done with. Someone who has withdrawn loses at once. */
async function countIfOver({ context, tournament, fixture, pairing, match, running }: FixtureState): Promise<boolean> {
  const sides = sidesOf(pairing);
  const seatsOut = [0, 1].filter((seat) => tournament.entrants[sides[seat] ?? 0]?.withdrawn);
  if (running && match && seatsOut.length > 0) await forfeit(running, match, seatsOut, 'withdrew');
  if (match?.ending) {
    const { ranks = [], left, turns, ending } = match;
    const isForfeit = ['forfeit', 'claimed', 'withdrew'].includes(ending.reason);
    // So that someone who is not there does not hold up every round.
    for (const seat of isForfeit ? left.flat() : []) {
      const entrant = tournament.entrants[sides[seat] ?? 0];
      if (entrant && turns[seat] === 0) entrant.withdrawn = true;
    }
    const losers = sides.filter((_, seat) => (isForfeit ? left.flat().includes(seat) : (ranks[seat] ?? 1) > 1));
    settle(context, tournament, pairing, { losers, forfeit: isForfeit }, match.threadId);
    return true;
  }
  // A match is deleted once both its players have been erased.
  const isLost = fixture.hasStarted && !match;
  if (!isLost && seatsOut.length === 0) return false;
  settle(context, tournament, pairing, {
    losers: sides.filter((_, seat) => isLost || seatsOut.includes(seat)),
    forfeit: true,
  });
  return true;
}

/** A thread if one can be had, or else the tournament's own channel once that is free. */
async function findPlace(
  state: FixtureState,
  lostBy: number,
  answer?: ThreadAnswer,
): Promise<ThreadWanted | undefined> {
  const { context, tournament, fixture, pairing, running } = state;
  const { now, games, settings } = context;
  fixture.isIdle = running !== undefined && !isUnplayable(running.channel.access);
  if (fixture.isIdle) return undefined;
  if (answer && 'waitMs' in answer) {
    if (answer.waitMs === undefined) retryLater(fixture, now);
    else fixture.dueAt = now + answer.waitMs;
    return undefined;
  }
  if (!answer && !takeLease(fixture, lostBy, now)) return undefined;
  if (!games.has(tournament.game) || settings.removedAt !== undefined) {
    fixture.dueAt = now + HELD_RETRY;
    return undefined;
  }
  if (answer && 'isRefused' in answer) {
    fixture.noThreadUntil = now + THREAD_RETRY;
    if (!tournament.toldOfThreads) emitTournamentEvent(context, tournament, 'no-threads');
    tournament.toldOfThreads = true;
  }

  const players = sidesOf(pairing).map((seed) => tournament.entrants[seed]?.player ?? NOBODY);
  const threadId = answer && 'threadId' in answer ? answer.threadId : fixture.threadId;
  const thread = threadId === undefined ? undefined : await contextOf(context, threadId);
  const isBarred = (fixture.noThreadUntil ?? 0) > now;
  const where = [thread, isBarred ? context : undefined].find((each) => each && isFree(each));
  if (!where) return isBarred ? undefined : { tournament, round: pairing.round, players };
  placeMatch(state, where, players);
  Object.assign(fixture, { hasStarted: true, isIdle: true, threadId: undefined });
  return undefined;
}

function isFree(context: StepContext): boolean {
  return !whyTaken(context) && !isUnplayable(context.channel.access);
}

/** Starts the fixture's match there, or moves it there from a thread that is gone. */
function placeMatch(
  { context, tournament, fixture, pairing, running }: FixtureState,
  where: StepContext,
  players: Player[],
): void {
  const threadId = where === context ? undefined : where.place.channelId;
  where.channel.viewers = context.channel.viewers;
  where.channel.access = context.channel.access === 'text' ? 'text' : 'full';
  const { id, game, options, pace, language } = tournament;
  const moved = running?.match;
  if (running && moved) {
    running.match = undefined;
    where.match = Object.assign(moved, { place: where.place, clocks: [] });
    startTurn(where, moved);
    emitMatchEvent(where, moved, { kind: 'relocated' });
  }
  const part = { id, round: pairing.round, replay: pairing.draws };
  const match =
    moved ?? startMatch(where, { id: fixture.id, game, options, pace, language, players, tournament: part });
  match.threadId = threadId;
}

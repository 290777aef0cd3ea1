import type { Result } from '../../result.js';
import { accept, refuse } from '../../result.js';
import type { TournamentEvent } from '../outbox/events.js';
import type { Refusal } from '../refusal.js';
import type { Step, StepContext } from '../step.js';
import { newId } from '../step.js';
import { callFixture, FIXTURES } from './fixture.js';
import { nextPairings } from './formats/index.js';
import type { Pairing, Tournament } from './record.js';
import { isUnfinished, TOURNAMENTS } from './record.js';
import { awardTrophies } from './trophies.js';

/** Its message is rewritten this often at most, however many results come in. */
export const SHOWN_EVERY_MS = 10_000;
/** After these, a knockout pairing goes to the higher seed. */
const MOST_REPLAYS = 2;

/** A step in a tournament's channel, which saves the tournament. */
export function tournamentStep<Value>(
  id: string,
  step: (context: StepContext, tournament: Tournament) => Promise<Result<Value, Refusal>>,
): Step<Value> {
  return async (context) => {
    const key = [context.place.guildId, id];
    const tournament = await context.transaction.get(TOURNAMENTS, key);
    if (tournament?.place.channelId !== context.place.channelId) return refuse({ why: 'no-tournament' });
    const wasOver = tournament.stage === 'over';
    const result = await step(context, tournament);
    if (!wasOver && tournament.stage === 'over') await awardTrophies(context, tournament);
    context.transaction.put(TOURNAMENTS, key, tournament);
    return result;
  };
}

export function emitTournamentEvent(
  { events }: StepContext,
  { id, language, messageId }: Tournament,
  kind: TournamentEvent['kind'],
): void {
  events.push({ about: 'tournament', kind, id, language, messageId });
}

export function noteChange(tournament: Tournament, now: number): void {
  tournament.showAt ??= Math.max(now, tournament.shownAt + SHOWN_EVERY_MS);
}

/** Makes every pairing that can now be played, and ends the tournament if none is left. */
export function advance(context: StepContext, tournament: Tournament): void {
  for (let made = nextPairings(tournament); made.length > 0; made = nextPairings(tournament)) {
    tournament.pairings.push(...made);
    for (const pairing of made) if (!pairing.result) addFixture(context, tournament, pairing);
  }
  if (tournament.pairings.every(({ result }) => result)) end(context, tournament, 'won');
  else noteChange(tournament, context.now);
}

function addFixture(context: StepContext, { id: tournamentId }: Tournament, pairing: Pairing, threadId?: string): void {
  const { transaction, place, now } = context;
  const id = newId();
  pairing.matchId = id;
  transaction.put(FIXTURES, [place.guildId, id], {
    id,
    tournamentId,
    place,
    threadId,
    dueAt: now,
    failures: 0,
    calls: 0,
  });
}

/** The message that was kept current gives way to one that says how it ended. */
export function end(context: StepContext, tournament: Tournament, kind: 'won' | 'cancelled' | 'too-few'): void {
  Object.assign(tournament, { stage: kind === 'won' ? 'over' : 'cancelled', endedAt: context.now, showAt: undefined });
  replaceMessage(context, tournament, kind);
}

export function replaceMessage(context: StepContext, tournament: Tournament, kind: TournamentEvent['kind']): void {
  if (tournament.messageId) emitTournamentEvent(context, tournament, 'replaced');
  tournament.messageId = undefined;
  tournament.shownAt = context.now;
  emitTournamentEvent(context, tournament, kind);
}

/** The seeds of a pairing's match, by seat. Each replay swaps them. */
export function sidesOf({ first, second = first, draws = 0 }: Pairing): [number, number] {
  return draws % 2 === 0 ? [first, second] : [second, first];
}

export interface MatchResult {
  /** The seeds of those who lost: none for a draw, both if neither came. */
  readonly losers: readonly number[];
  readonly forfeit: boolean;
}

/** `threadId` is where a drawn knockout match is played again. */
export function settle(
  context: StepContext,
  tournament: Tournament,
  pairing: Pairing,
  { losers, forfeit }: MatchResult,
  threadId?: string,
): void {
  const { first, second = first, draws = 0 } = pairing;
  if (losers.length > 0) {
    pairing.result = losers.length > 1 ? 'neither' : losers[0] === first ? 'second' : 'first';
    pairing.forfeit = forfeit || undefined;
  } else if (tournament.format !== 'knockout') pairing.result = 'draw';
  else {
    pairing.draws = draws + 1;
    if (draws < MOST_REPLAYS) addFixture(context, tournament, pairing, threadId);
    else pairing.result = first < second ? 'first' : 'second';
  }
  advance(context, tournament);
}

/** Calls the fixtures still to be counted: all, or those of one entrant. */
export async function callFixtures(context: StepContext, { pairings }: Tournament, seed?: number): Promise<void> {
  for (const { result, matchId, first, second } of pairings)
    if (!result && matchId && [undefined, first, second].includes(seed)) await callFixture(context, matchId);
}

/** Its matches under way go on as ordinary ones. */
export function cancel(id: string): Step<undefined> {
  return tournamentStep(id, async (context, tournament) => {
    if (!isUnfinished(tournament)) return refuse({ why: 'tournament-over' });
    end(context, tournament, 'cancelled');
    await callFixtures(context, tournament);
    return accept(undefined);
  });
}

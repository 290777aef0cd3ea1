import type { Match } from '../../src/manager/match/record.js';
import type { Pairing, Tournament } from '../../src/manager/tournament/record.js';
import type { Evidence } from './evidence.js';
import { add } from './tally.js';

/** After these, a knockout pairing goes to the higher seed. */
const MOST_DRAWS = 3;

function matchesOf({ matches }: Evidence, { id }: Tournament): Match[] {
  return matches.map(({ match }) => match).filter(({ tournament }) => tournament?.id === id);
}

function meeting(id: string, round: number, userIds: readonly unknown[], replay = 0): string {
  return `tournament ${id}, round ${round}, ${userIds.toSorted()}, replay ${replay}`;
}

/** The matches that a pairing calls for. Nobody withdraws or is late in the run, so a forfeit is no excuse. */
function calledFor({ id, entrants }: Tournament, { round, first, second, draws = 0 }: Pairing): string[] {
  if (second === undefined) return [];
  const userIds = [first, second].map((seed) => entrants[seed]?.player.id);
  return Array.from({ length: Math.min(draws + 1, MOST_DRAWS) }, (_, replay) => meeting(id, round, userIds, replay));
}

/** For each meeting, its stored matches less the one that is called for. */
function surplusOfMatches({ tournaments, matches }: Evidence): [string, number][] {
  const called = tournaments.flatMap((each) => each.pairings.flatMap((pairing) => calledFor(each, pairing)));
  const surplus = new Map(called.map((key) => [key, -1]));
  for (const { tournament, players } of matches.map(({ match }) => match)) {
    const userIds = players.map(({ id }) => id);
    if (tournament) add(surplus, meeting(tournament.id, tournament.round, userIds, tournament.replay), 1);
  }
  return [...surplus];
}

export function meetingsStartedTwice(evidence: Evidence): string[] {
  return surplusOfMatches(evidence).flatMap(([key, count]) => (count > 0 ? key : []));
}

/** From the size of the field alone. */
function pairingsDue({ format, entrants: { length } }: Tournament): number {
  if (format === 'knockout') return length - 1;
  return format === 'swiss' ? Math.ceil(Math.log2(length)) * Math.floor(length / 2) : (length * (length - 1)) / 2;
}

export function meetingsNeverStarted(evidence: Evidence): string[] {
  const cutShort = evidence.tournaments.filter(
    (each) =>
      each.stage === 'over' && each.pairings.filter(({ second }) => second !== undefined).length < pairingsDue(each),
  );
  return [
    ...surplusOfMatches(evidence).flatMap(([key, count]) => (count < 0 ? key : [])),
    ...cutShort.map(({ id }) => `tournament ${id} ended with pairings unmade`),
  ];
}

/** Each entrant's wins, draws and losses in the pairings must be those of their finished matches. */
export function miscountedResults(evidence: Evidence): string[] {
  return evidence.tournaments.flatMap((tournament) => {
    const { id, format, entrants, pairings } = tournament;
    const surplus = new Map<string, number>();
    const count = (userIds: readonly unknown[], winner: number | undefined, times: number): void => {
      for (const [side, userId] of userIds.entries())
        add(surplus, `${userId} ${winner === undefined ? 'draws' : winner === side ? 'wins' : 'losses'}`, times);
    };
    for (const { first, second, result, draws = 0 } of pairings) {
      if (second === undefined) continue;
      const userIds = [first, second].map((seed) => entrants[seed]?.player.id);
      count(userIds, undefined, draws + Number(result === 'draw'));
      const isBySeed = format === 'knockout' && draws === MOST_DRAWS;
      if (result && result !== 'draw' && !isBySeed) count(userIds, ['first', 'second'].indexOf(result), 1);
    }
    for (const { players, ranks } of matchesOf(evidence, tournament)) {
      const userIds = players.map((player) => player.id);
      if (ranks) count(userIds, ranks[0] === ranks[1] ? undefined : ranks.indexOf(1), -1);
    }
    return [...surplus].filter(([, times]) => times !== 0).map(([key, times]) => `tournament ${id}, ${key}: ${times}`);
  });
}

/** Each must have ended, with nothing left to do, and have called its winner in its channel. */
export function stuckTournaments({ tournaments, fixtures, sightings }: Evidence): string[] {
  return tournaments.flatMap(({ id, stage, place }) => {
    if (stage !== 'over') return `tournament ${id} is ${stage}`;
    if (fixtures.some(({ tournamentId }) => tournamentId === id)) return `tournament ${id} has a fixture left`;
    const isWon = sightings.some(
      ({ isPublic, channelId, controls, content }) =>
        isPublic && channelId === place.channelId && controls.includes(`standings:${id}`) && content.includes('🥇 <@'),
    );
    return isWon ? [] : `tournament ${id} named no winner`;
  });
}

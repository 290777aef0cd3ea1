import { isDeepStrictEqual } from 'node:util';
import { dayOf } from '../../src/manager/time.js';
import { LEFT } from '../../src/sdk/replay.js';
import { gameOf, pairAnnouncements, statesOf } from './announcements.js';
import type { Evidence, Sighting } from './evidence.js';
import { add } from './tally.js';
import {
  meetingsNeverStarted,
  meetingsStartedTwice,
  miscountedResults,
  stuckTournaments,
} from './tournament-checks.js';

const RATED_PER_DAY = 3;
const SECRET_COMMAND = /^(battleship (place|random|clear|ready)|beans submit)$/;

/** For each promise, the cases that break it. */
export function brokenPromises(evidence: Evidence): Record<string, string[]> {
  const { missing, unfounded } = pairAnnouncements(evidence);
  return {
    'shown but not stored': unfounded,
    'stored but not announced': [...missing, ...unannouncedContests(evidence)],
    'played twice': playedTwice(evidence),
    'not rated exactly once': misrated(evidence),
    'private but made public': leaks(evidence),
    'unable to go on': [...evidence.stuck, ...inconsistent(evidence)],
    'matches started twice': startedTwice(evidence),
    'matches never started': [...meetingsNeverStarted(evidence), ...tablesNeverStarted(evidence)],
    'results not counted exactly once': miscountedResults(evidence),
    'tournaments stuck': stuckTournaments(evidence),
  };
}

/** A pairing or a table with a second match, and a match that was dealt again or has its board in two places. */
function startedTwice(evidence: Evidence): string[] {
  const { deals, matches, sightings, tables } = evidence;
  const stored = new Map(matches.map((played) => [played.match.id, played]));
  const dealtAgain = deals.filter(({ matchId, seed }) => stored.get(matchId)?.match.seed !== seed);
  const shownElsewhere = sightings.flatMap(({ channelId, controls: [first = ''] }) => {
    const [name, id = ''] = first.split(':');
    return name === 'play' && stored.get(id)?.channelId !== channelId ? `${id} is also in ${channelId}` : [];
  });
  const ofNoTable = matches.filter(({ match }) => match.players.length > 2 && !tables.includes(match.id));
  return [
    ...meetingsStartedTwice(evidence),
    ...ofNoTable.map(({ match }) => `${match.id} has no table of its own`),
    ...dealtAgain.map(({ matchId }) => `${matchId} was dealt again`),
    ...new Set(shownElsewhere),
  ];
}

/** Nobody leaves a table before it starts, and none has time to lapse. */
function tablesNeverStarted({ tables, matches }: Evidence): string[] {
  return tables.filter((id) => !matches.some(({ match }) => match.id === id)).map((id) => `table ${id}`);
}

/** Each stored move of a person uses up one interaction in which they asked for it. */
function playedTwice({ asked, matches }: Evidence): string[] {
  const unused = new Map<string, number>();
  for (const { channelId, userId, move } of asked) add(unused, `${channelId} ${userId} ${move}`, 1);
  return matches.flatMap(({ channelId, match: { moves, players } }) =>
    moves
      .filter(([seat, move]) => players[seat]?.level === undefined && move !== LEFT)
      .map(([seat, move]) => `${channelId} ${players[seat]?.id} ${move}`)
      .filter((key) => add(unused, key, -1) < 0),
  );
}

/** The posted results of Beans matches, by match. */
export function contestResults({ sightings }: Evidence): Map<string, Sighting> {
  return new Map(
    sightings.flatMap((sighting) => {
      const [name, id = ''] = sighting.controls[0]?.split(':') ?? [];
      return sighting.isPublic && name === 'program-log' ? [[id, sighting] as const] : [];
    }),
  );
}

function unannouncedContests(evidence: Evidence): string[] {
  const results = contestResults(evidence);
  return evidence.bookings.filter((id) => !results.has(id)).map((id) => `beans ${id}`);
}

function tallyOf(ranks: readonly number[], seat: number): 'wins' | 'draws' | 'losses' {
  if (ranks[seat] !== 1) return 'losses';
  return ranks.filter((rank) => rank === 1).length > 1 ? 'draws' : 'wins';
}

export function misrated(evidence: Evidence): string[] {
  return [...miscounted(evidence), ...offTheLimit(evidence), ...unratedContests(evidence)];
}

/** The ladders' tallies must be those of the rated matches. */
function miscounted(evidence: Evidence): string[] {
  const surplus = new Map<string, number>();
  for (const { game, rating } of evidence.ratings) {
    for (const tally of ['wins', 'draws', 'losses'] as const)
      add(surplus, game === 'beans' ? 'beans places' : `${game} ${rating.player.id} ${tally}`, rating[tally]);
  }
  for (const { content } of contestResults(evidence).values())
    add(surplus, 'beans places', 1 - content.split('📈').length);
  for (const { game, players, ranks, ending } of evidence.matches.map(({ match }) => match)) {
    if (!ranks || !ending?.ratings) continue;
    for (const [seat, { id }] of players.entries())
      if (ending.ratings[seat]) add(surplus, `${game} ${id} ${tallyOf(ranks, seat)}`, -1);
  }
  return [...surplus].filter(([, count]) => count !== 0).map(([key, count]) => `${key}: ${count}`);
}

/**
 * Two members' results at a game in a UTC day are all rated up to the limit, and the rest say that they are over it.
 * Past it, a third player can still get both rated. A tournament's results are outside the limit.
 */
function offTheLimit({ matches }: Evidence): string[] {
  const [results, rated, ratedAlone] = [
    new Map<string, number>(),
    new Map<string, number>(),
    new Map<string, number>(),
  ];
  const wrong: string[] = [];
  for (const { id, game, players, turns, ranks, ending, tournament } of matches.map(({ match }) => match)) {
    if (!ending) continue;
    const seats = [...players.keys()].filter((seat) => (turns[seat] ?? 0) > 1);
    const ratable = Boolean(ranks?.length) && players.every(({ level }) => !level) && seats.length > 1;
    const isOverLimit = ending.unrated === 'limit' && !tournament;
    if (ratable !== (ending.ratings !== undefined || isOverLimit)) wrong.push(`${game} ${id}`);
    if (!ratable || tournament) continue;
    for (const two of seats.flatMap((one, index) => seats.slice(index + 1).map((other) => [one, other]))) {
      const pair = `${game} ${dayOf(ending.at)} ${two.map((seat) => players[seat]?.id).sort()}`;
      const isRated = two.every((seat) => ending.ratings?.[seat]);
      add(results, pair, 1);
      add(rated, pair, Number(isRated));
      add(ratedAlone, pair, Number(isRated && seats.length === 2));
    }
  }
  const off = [...results].filter(
    ([pair, count]) =>
      (rated.get(pair) ?? 0) < Math.min(count, RATED_PER_DAY) || (ratedAlone.get(pair) ?? 0) > RATED_PER_DAY,
  );
  return [...wrong, ...off.map(([pair, count]) => `${pair}: ${rated.get(pair)} of ${count}`)];
}

/** The run's Beans matches go round the pairs of members, so that none of them reaches the limit. */
function unratedContests(evidence: Evidence): string[] {
  return [...contestResults(evidence)]
    .filter(([, { content }]) => !content.includes('📈'))
    .map(([id]) => `beans ${id}`);
}

/** A public board that is not the spectator's also fails as shown but not stored. */
function leaks({ sightings, matches, secrets }: Evidence): string[] {
  const open = new Set(matches.filter(({ match }) => gameOf(match).rules.open).map(({ channelId }) => channelId));
  const isHand = ({ channelId, controls }: Sighting): boolean =>
    !open.has(channelId) && controls.some((id) => id.startsWith('tap:'));
  const hands = sightings.filter(isHand);
  const [texts, pictures] = [hands.map(({ content }) => content), hands.flatMap(({ picture }) => picture?.hash ?? [])];
  const ofHands = new Set([...texts, ...pictures]);
  const hidden = [...secrets, ...matches.map(({ match }) => match.seed)];
  return sightings
    .filter(({ isPublic }) => isPublic)
    .filter(
      ({ content, picture, command = '' }) =>
        ofHands.has(content) ||
        (picture && ofHands.has(picture.hash)) ||
        SECRET_COMMAND.test(command) ||
        hidden.some((secret) => content.includes(secret)),
    )
    .map(({ content }) => content);
}

/** A stored position must be the one that its moves lead to. */
function inconsistent({ matches }: Evidence): string[] {
  return matches
    .filter(({ match }) => {
      const last = statesOf(match).at(-1);
      return !isDeepStrictEqual(JSON.parse(JSON.stringify(last)), match.state);
    })
    .map(({ match }) => `${match.game} ${match.id}`);
}

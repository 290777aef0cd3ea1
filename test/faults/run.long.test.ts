import { beforeAll, expect, test } from 'vitest';
import { pairAnnouncements } from '../../bench/faults/announcements.js';
import { brokenPromises } from '../../bench/faults/checks.js';
import { MISHAPS } from '../../bench/faults/mishaps.js';
import { faultRun, type Report } from '../../bench/faults/run.js';
import { FORMATS } from '../../src/manager/tournament/record.js';
import { redisTest } from '../support/redis.js';

const PLAN = { seed: 'ci', kills: 7, channelsPerGame: 2, killsPerContest: 7 };
const RUN_MS = 600_000;

let report: Report;
beforeAll(async () => {
  report = await faultRun({ ...PLAN, store: 'sqlite', processes: 1 });
}, RUN_MS);

const broken = (evidence) => Object.entries(brokenPromises(evidence)).filter(([, cases]) => cases.length > 0);

function expectPromisesKept(report: Report) {
  expect([...report.struck.keys()].sort()).toEqual(Object.keys(MISHAPS).sort());
  const played = report.evidence.matches.filter(({ match }) => match.moves.length > 0);
  expect(new Set(played.map(({ match }) => match.game))).toEqual(new Set(['blox', 'points', 'battleship', 'maze']));
  expect(new Set(report.evidence.tournaments.map(({ format }) => format))).toEqual(new Set(FORMATS));
  expect(report.evidence.tables).not.toEqual([]);
  expect(report.evidence.bookings).not.toEqual([]);
  expect(report.evidence.ratings).not.toEqual([]);
  expect([report.crashes, broken(report.evidence)]).toEqual([0, []]);
}

test('every promise holds through every kind of fault, on SQLite', () => expectPromisesKept(report));

redisTest(
  'every promise holds through every kind of fault, with two processes on Redis',
  async () => expectPromisesKept(await faultRun({ ...PLAN, store: 'redis', processes: 2 })),
  RUN_MS,
);

const isPersons = ({ players }, seat) => !players[seat].level;
const bloxIn = ({ matches }) =>
  matches.find(({ match }) => match.game === 'blox' && match.moves.some(([seat]) => isPersons(match, seat)));
const boardIn = (evidence) =>
  evidence.sightings.findLast(
    ({ isPublic, picture, channelId }) => isPublic && picture && channelId === bloxIn(evidence).channelId,
  );
const say = (evidence, sighting) =>
  evidence.sightings.push({ channelId: '1', isPublic: true, content: 'Hello', controls: [], ...sighting });
const boutIn = ({ matches }) => matches.find(({ match }) => match.tournament);
const swissIn = ({ tournaments }) => tournaments.find(({ format }) => format === 'swiss');
const HAND = { isPublic: false, content: 'Your hand', controls: ['tap:1:r0:0'] };

test.each([
  ['shown but not stored', 'a match is lost', (e) => e.matches.splice(e.matches.indexOf(bloxIn(e)), 1)],
  ['shown but not stored', 'the last moves are lost', (e) => Object.assign(bloxIn(e).match, { moves: [] })],
  [
    'stored but not announced',
    'a board never came',
    (e) => {
      const { alt } = boardIn(e).picture;
      e.sightings = e.sightings.filter(({ picture, content }) => picture?.alt !== alt && !/^Earlier/.test(content));
    },
  ],
  ['stored but not announced', 'a Beans match has no result', (e) => e.bookings.push('forgotten')],
  [
    'played twice',
    'a move is stored more often than it was asked for',
    (e) => {
      const { channelId, match } = bloxIn(e);
      const [, move] = match.moves.find(([seat]) => isPersons(match, seat));
      e.asked = e.asked.filter((each) => each.channelId !== channelId || each.move !== move);
    },
  ],
  [
    'not rated exactly once',
    'a ladder has a win too many',
    (e) => e.ratings.push({ game: 'blox', rating: { player: { id: '1' }, wins: 1, draws: 0, losses: 0 } }),
  ],
  [
    'not rated exactly once',
    'a result is not counted',
    (e) => {
      const players = ['1', '2'].map((id) => ({ id, name: id, username: id }));
      const ending = { reason: 'resigned', at: 0 };
      e.matches.push({ channelId: '1', match: { ...bloxIn(e).match, players, turns: [2, 2], ranks: [1, 2], ending } });
    },
  ],
  ['private but made public', 'a hand is posted', (e) => say(e, { ...HAND, isPublic: true })],
  [
    'private but made public',
    'the picture of a hand is posted',
    (e) => say(e, { ...HAND, picture: boardIn(e).picture }),
  ],
  ['private but made public', 'a seed is posted', (e) => say(e, { content: `Seed ${bloxIn(e).match.seed}` })],
  ['private but made public', 'a placement can be opened', (e) => say(e, { command: 'battleship place' })],
  ['unable to go on', 'a position is not that of its moves', (e) => Object.assign(bloxIn(e).match, { state: {} })],
  [
    'matches started twice',
    'a pairing has two matches',
    (e) => e.matches.push({ channelId: '1', match: { ...boutIn(e).match, id: 'second' } }),
  ],
  ['matches started twice', 'a match was dealt again', (e) => e.deals.push({ ...e.deals[0], seed: 'another' })],
  [
    'matches started twice',
    'a match is shown in a second thread',
    (e) => say(e, { controls: [`play:${boutIn(e).match.id}`] }),
  ],
  ['matches never started', 'a pairing has no match', (e) => e.matches.splice(e.matches.indexOf(boutIn(e)), 1)],
  [
    'matches started twice',
    'a table has a second match',
    (e) => {
      const { match } = e.matches.find(({ match }) => e.tables.includes(match.id));
      const players = ['1', '2', '3'].map((id) => ({ id, name: id, username: id }));
      e.matches.push({ channelId: '1', match: { ...match, id: 'second', players, moves: [], ending: undefined } });
    },
  ],
  ['matches never started', 'a table has no match', (e) => e.tables.push('forgotten')],
  ['matches never started', 'a round is left out', (e) => swissIn(e).pairings.splice(-3)],
  [
    'results not counted exactly once',
    'a result is there twice',
    (e) => swissIn(e).pairings.push(swissIn(e).pairings[0]),
  ],
  [
    'results not counted exactly once',
    'the wrong player has the point',
    (e) => {
      const [pairing] = swissIn(e).pairings;
      pairing.result = pairing.result === 'first' ? 'second' : 'first';
    },
  ],
  ['tournaments stuck', 'one never ends', (e) => Object.assign(swissIn(e), { stage: 'running' })],
  ['tournaments stuck', 'a fixture is left', (e) => e.fixtures.push({ tournamentId: swissIn(e).id })],
  [
    'tournaments stuck',
    'no winner is named',
    (e) => Object.assign(e, { sightings: e.sightings.filter(({ content }) => !content.includes('🥇')) }),
  ],
])('the check "%s" fails when %s', (promise, _, doctor) => {
  const evidence = structuredClone(report.evidence);
  doctor(evidence);
  expect(brokenPromises(evidence)[promise]).not.toEqual([]);
});

test('a second copy of a board counts as a repeat', () => {
  const evidence = structuredClone(report.evidence);
  evidence.sightings.push(boardIn(evidence));
  expect(pairAnnouncements(evidence).repeats).toBe(pairAnnouncements(report.evidence).repeats + 1);
});

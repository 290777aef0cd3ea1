import { expect } from 'vitest';
import {
  nextPairings,
  roundsOf,
  standingsOf,
  winnerOf,
  winnersOf,
} from '../../src/manager/tournament/formats/index.js';

export const sizes = (from, to) => Array.from({ length: to - from + 1 }, (_, index) => from + index);
export const seedsOf = ({ first, second }) => (second === undefined ? [first] : [first, second]);

export function fieldOf(format, size) {
  const entrants = sizes(1, size).map((n) => ({ player: { id: `${n}`, name: `P${n}x`, username: `user${n}` } }));
  return { id: 't', language: 'en', stage: 'running', format, entrants, pairings: [] };
}

export function advance(progress) {
  for (let next = nextPairings(progress); next.length > 0; next = nextPairings(progress)) {
    for (const pairing of next) {
      const left = seedsOf(pairing).filter((seed) => progress.entrants[seed].withdrawn);
      if (pairing.second === undefined) expect(pairing.result).toBe('first');
      else if (left.length > 0) {
        const stays = seedsOf(pairing).find((seed) => !left.includes(seed));
        expect([Boolean(pairing.result), pairing.forfeit, winnerOf(pairing)]).toEqual([true, true, stays]);
      } else if (pairing.result) throw new Error('Settled without being played');
    }
    progress.pairings.push(...next);
    const playing = progress.pairings.filter(({ result }) => !result).flatMap(seedsOf);
    if (new Set(playing).size < playing.length) throw new Error('Someone has two pairings at once');
  }
  return progress;
}

/** Settles pairings in a seeded order. `troubled` adds double forfeits and withdrawals. */
export function play(format, size, { troubled = false, results = Number.POSITIVE_INFINITY, seed = size } = {}) {
  let state = seed * 7919 + 1;
  const chance = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const pick = (list) => list[Math.floor(chance() * list.length)];
  const progress = fieldOf(format, size);
  for (let count = 0; ; count++) {
    const open = advance(progress).pairings.filter(({ result }) => !result);
    if (open.length === 0) return { ...progress, stage: 'over' };
    if (count >= results) return progress;
    const pairing = pick(open);
    pairing.result = pick(format === 'knockout' ? ['first', 'second'] : ['first', 'second', 'draw']);
    if (troubled && chance() < 0.15) Object.assign(pairing, { result: 'neither', forfeit: true });
    if (troubled && chance() < 0.06) {
      const leaver = pick(sizes(0, size - 1));
      progress.entrants[leaver].withdrawn = true;
      const own = open.find((each) => !each.result && seedsOf(each).includes(leaver));
      if (own) Object.assign(own, { result: own.first === leaver ? 'second' : 'first', forfeit: true });
    }
  }
}

export function firstMoveGap({ entrants, pairings }) {
  const balances = entrants.map(() => 0);
  for (const { first, second } of pairings.filter(({ second }) => second !== undefined)) {
    balances[first]++;
    balances[second]--;
  }
  return Math.max(...balances.map(Math.abs));
}

export function repeatsIn({ pairings }) {
  return pairings.length - new Set(pairings.map((pairing) => seedsOf(pairing).sort().join())).size;
}

/** What holds of any finished tournament. */
export function expectSound(progress) {
  const { entrants, pairings } = progress;
  const turns = pairings.flatMap((pairing) => seedsOf(pairing).map((seed) => `${pairing.round} ${seed}`));
  expect(new Set(turns).size).toBe(turns.length);
  expect(new Set(pairings.map(({ round, slot }) => `${round} ${slot}`)).size).toBe(pairings.length);
  expect(Math.max(...pairings.map(({ round }) => round))).toBeLessThanOrEqual(roundsOf(progress));
  const standings = standingsOf(progress);
  expect(standings.map(({ seed }) => seed).sort((a, b) => a - b)).toEqual(sizes(0, entrants.length - 1));
  expect(standings.every(({ place }, at) => place === at + 1 || place === standings[at - 1].place)).toBe(true);
  expect(standings.every(({ points, wins, draws }) => points === wins + draws / 2)).toBe(true);
  const first = standings.filter(({ place, seed }) => place === 1 && !entrants[seed].withdrawn);
  expect(first.map(({ seed }) => seed)).toEqual(expect.arrayContaining(winnersOf(progress)));
}

export function expectSoundSwiss(size) {
  const calm = play('swiss', size);
  expectSound(calm);
  expect(calm.pairings).toHaveLength(Math.ceil(Math.log2(size)) * Math.ceil(size / 2));
  expect(repeatsIn(calm)).toBe(0);
  expect(firstMoveGap(calm)).toBeLessThanOrEqual(3);
  expect(winnersOf(calm)).not.toEqual([]);
  const troubled = play('swiss', size, { troubled: true });
  expectSound(troubled);
  // With twice as many left as there are rounds, a round without repeats always exists.
  const left = troubled.entrants.filter(({ withdrawn }) => !withdrawn).length;
  if (left > 2 * roundsOf(troubled)) expect(repeatsIn(troubled)).toBe(0);
}

export function expectSoundKnockout(size) {
  const calm = play('knockout', size);
  const byes = calm.pairings.filter(({ second }) => second === undefined).map(({ first }) => first);
  expect(byes.sort((a, b) => a - b)).toEqual(sizes(0, 2 ** Math.ceil(Math.log2(size)) - size - 1));
  expect(calm.pairings.length - byes.length).toBe(size - 1);
  expect(winnersOf(calm)).toEqual([winnerOf(calm.pairings.at(-1))]);
  for (const progress of [calm, play('knockout', size, { troubled: true })]) {
    expectSound(progress);
    const through = ({ round, slot }) =>
      progress.pairings
        .filter((feeder) => feeder.round === round - 1 && feeder.slot >> 1 === slot)
        .flatMap((feeder) => winnerOf(feeder) ?? []);
    const later = progress.pairings.filter(({ round }) => round > 1);
    expect(pairsOf(later)).toEqual(later.map((pairing) => through(pairing).sort().join('-')));
  }
}

export const pairsOf = (pairings) => pairings.map((pairing) => seedsOf(pairing).sort().join('-'));

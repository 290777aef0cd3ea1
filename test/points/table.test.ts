import fc from 'fast-check';
import { expect, test } from 'vitest';
import { points } from '../../src/games/points/index.js';
import { actionOf } from '../../src/games/points/rules/cards.js';
import { endingOf } from '../../src/games/points/rules/ending.js';
import { readPlay } from '../../src/games/points/typed.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { unwrap } from '../../src/result.js';
import { assertTextsFit, longNames, movesInControls } from '../../src/sdk/check/limits.js';
import { Random } from '../../src/sdk/random.js';
import { kit } from './kit.js';

const { rules, words, computer } = points;
const NAMES = ['Ann', 'Bob', 'Eve', 'Zoé'];
const scene = { language: 'en', names: NAMES };
const HAND = ['50', '100', 'A2', 'P1', 'P2', 'P3', '50'];
const moverOf = (state) => rules.waitingOn(state)[0];
const viewOf = (state) => rules.view(state, moverOf(state));
const play = (state, move) => unwrap(rules.play(state, moverOf(state), move));

/** Four seats that all hold `HAND`. `A1B` attacks car B, and `-50` discards. */
function table(history = '', deck = ['50', '50', '50']) {
  const played = history
    .split(' ')
    .filter(Boolean)
    .map((word, index) => {
      const [, discard, card, letter] = word.match(/^(-?)(\d+|[AP]\d)([A-D]?)$/);
      return {
        seat: index % 4,
        action: discard ? 'discard' : actionOf(card),
        card,
        ...(letter && { target: 'ABCD'.indexOf(letter) }),
      };
    });
  return { seats: 4, deck, hands: Array(4).fill(HAND), played, over: false };
}

test.each([
  [2, 73],
  [3, 146],
  [4, 146],
  [5, 219],
  [6, 219],
])('%i seats play with %i cards', (seats, cards) => {
  const { deck, hands } = rules.setup({}, new Random('deal'), seats);
  expect([hands.length, deck.length + hands.flat().length]).toEqual([seats, cards]);
});

test('a game for two stores nothing that a table needs', () => {
  const state = play({ ...rules.setup({}, new Random('deal'), 2), hands: [HAND, HAND] }, rules.parseMove('attack A2'));
  expect(Object.keys(state)).toEqual(['deck', 'hands', 'played', 'over']);
  expect(state.played).toStrictEqual([{ seat: 0, action: 'attack', card: 'A2' }]);
});

test.each([2, 3, 4, 5, 6])(
  'with %i seats, cards are kept, views leak nothing, and listed moves are those accepted',
  (seats) => {
    const property = fc.property(fc.string(), fc.constantFrom(0, 0.02, 0.2), (seed, leaving) => {
      const random = new Random(seed);
      let state = rules.setup({}, random, seats);
      while (!state.over) {
        kit.conserved(state);
        const listed = rules.legalMoves(viewOf(state));
        const accepted = kit.allMoves.filter((move) => rules.play(state, moverOf(state), move).ok);
        expect(accepted.map(rules.makeMove).sort()).toEqual(listed.map(rules.makeMove).sort());
        const viewer = random.pick([...state.hands.keys(), 'spectator']);
        expect(JSON.stringify(rules.view(kit.permuteHidden(state, viewer, random), viewer))).toBe(
          JSON.stringify(rules.view(state, viewer)),
        );
        const leaves = seats > 2 && random.pick([...Array(50).keys()]) < leaving * 50;
        state = leaves
          ? rules.leave(state, random.pick([...state.hands.keys()]))
          : play(state, random.pick(listed.slice(0, 4)));
      }
      kit.conserved(state);
      const { ranks } = rules.outcome(state);
      expect((state.left ?? []).map(({ seat }) => ranks[seat])).toEqual(
        (state.left ?? []).map((_, index) => seats - index),
      );
    });
    fc.assert(property, { seed: 1, numRuns: 5 });
  },
);

test('equal totals share a rank, and a leader who has left comes last', () => {
  const state = rules.leave(table('50 100 50 -50', []), 1);
  expect(rules.outcome(play(state, rules.parseMove('discard 50'))).ranks).toEqual([1, 4, 1, 3]);
});

test('the next seat draws only when the one to move leaves, and the last one left wins', () => {
  const waiting = rules.leave(table(), 1);
  expect([moverOf(waiting), waiting.deck.length, rules.view(waiting, 1).hand]).toEqual([0, 3, undefined]);
  const moving = rules.leave(waiting, 0);
  expect([moverOf(moving), moving.deck.length]).toEqual([2, 2]);
  expect(rules.outcome(rules.leave(moving, 2)).ranks).toEqual([3, 4, 2, 1]);
  expect(rules.outcome(rules.leave(table('50', []), 1)).ranks).toEqual([1, 4, 2, 2]);
  expect(words.exported(rules.view(rules.leave(table('50'), 2), 0), scene)).toContain(
    'now on 50.\nEve leaves the race.',
  );
});

test.each([
  ['', { card: 'A2', target: 'c' }, 'attack A2 C'],
  ['', { card: 'A2', target: 'ZOE' }, 'attack A2 D'],
  ['A1B A1C -50 -50', { card: 'A2' }, 'attack A2 D'],
  ['', { card: 'A2' }, 'needs-target'],
  ['', { card: 'A2', target: 'A' }, 'own-target'],
  ['', { card: 'A2', target: 'E' }, 'unknown-target'],
  ['', { card: '50', target: 'B' }, 'takes-no-target'],
  ['', { card: 'A1' }, 'not-held'],
  ['A1C', { card: 'A2', target: 'Eve' }, 'target-blocked'],
  ['A1B A1C A1D -50', { card: 'A2' }, 'all-blocked'],
])('after "%s", %o gives %s', (history, typed, expected) => {
  const state = table(history);
  const read = readPlay(viewOf(state), typed, NAMES);
  const result = read.ok ? rules.play(state, moverOf(state), read.value) : read;
  expect(result.ok ? rules.makeMove(read.value) : result.refusal.why).toBe(expected);
  const advised = [...words.advice(viewOf(state), result.refusal, 'en').matchAll(/card:(\w+)(?: target:(\w))?/g)];
  expect(advised.length).toBeGreaterThan(0);
  for (const [, card, target] of advised)
    expect(rules.legalMoves(viewOf(state))).toContainEqual(readPlay(viewOf(state), { card, target }).value);
});

test('computers attack the leading rival who can be attacked', () => {
  const choice = (state, level) => rules.makeMove(computer.choose(viewOf(state), level));
  expect(choice(table('-50 50 100 -50'), 'spoiler')).toBe('attack A2 C');
  expect(choice(table('-50 50 100 A1C'), 'spoiler')).toBe('attack A2 B');
  expect(choice(table('-50 50 100 -50'), 'hard')).toBe('score 100');
  expect(choice(table('-50 50 100 -50 '.repeat(8)), 'hard')).toBe('attack A2 C');
});

test('an attack is one button when one rival fits', () => {
  const [{ buttons }] = words.controls(viewOf(table('A1B A1C -50 -50')), scene);
  expect(buttons.at(-1)).toMatchObject({ label: 'A2 Flat tyre → Zoé (D)', tap: { move: { target: 3 } } });
});

test('a last move tells the rank that it gives', () => {
  const state = table('50 100 100 100 -50 50 -50 -50', []);
  for (const move of rules.legalMoves(viewOf(state)))
    expect(endingOf(viewOf(state), move).rank).toBe(rules.outcome(play(state, move)).ranks[0]);
  const [{ buttons }] = words.controls(viewOf(state), scene);
  expect(buttons.slice(0, 2).map(({ label }) => label)).toEqual([
    '100 points · you share first place',
    '50 points · you finish 2nd',
  ]);
});

test.each(LANGUAGES)('texts and buttons fit with six long names, all blocked or all free, in %s', (language) => {
  const hands = Array(6).fill(['A1', 'A2', 'A3', '100', 'P2', 'P2', 'P2']);
  const scores = Array.from({ length: 54 }, (_, index) => ({ seat: index % 6, action: 'score', card: '100' }));
  const attacks = hands.map((_, seat) => ({ seat, action: 'attack', card: 'A3', target: (seat + 1) % 6 }));
  const long = { language, names: longNames(points, 6) };
  for (const played of [scores, [...scores, ...attacks]]) {
    for (const deck of [[], Array(100).fill('50')]) {
      const view = rules.view({ seats: 6, deck, hands, played, over: false }, 0);
      assertTextsFit(points, view, long, true);
      expect(movesInControls(points, view, long)).toEqual(new Set(rules.legalMoves(view).map(rules.makeMove)));
    }
  }
});

import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { beforeAll, describe, test } from 'vitest';
import { GAMES } from '../../src/games/index.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { unwrap } from '../../src/result.js';
import type { Game, Viewer } from '../../src/sdk/contract.js';
import { Random } from '../../src/sdk/random.js';
import { firstState, type LoggedMove, nextState, replay } from '../../src/sdk/replay.js';
import type { Kit } from './kit.js';
import { assertFits, assertTextsFit, longNames, movesInControls } from './limits.js';

interface Effort {
  readonly seeds: readonly string[];
  /** The costlier checks take one state in this many, and the last. An odd stride visits both sides' turns. */
  readonly stride: number;
}

export const KITS: [Game, Kit][] = await Promise.all(
  GAMES.map(async (game) => [game, (await import(`../${game.id}/kit.ts`)).kit]),
);

/** Frozen inputs make any rule or text that changes them throw. */
function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

/** Takes the best move half of the time, so that games both wander and finish. */
function playOut({ rules }: Game, kit: Kit, seed: string, options: unknown, stride: number) {
  const random = new Random(seed, 'players');
  const moves: LoggedMove[] = [];
  let state = frozen(firstState(rules, seed, frozen(options)));
  const states = [state];
  while (!rules.outcome(state)) {
    assert.ok(moves.length < kit.maxMoves, 'the game should end');
    const seat = random.pick(rules.waitingOn(state));
    const legal = rules.legalMoves(frozen(rules.view(state, seat)));
    const move = frozen(random.below(2) === 0 ? legal[0] : random.pick(legal));
    state = frozen(unwrap(nextState(rules, { seed, played: moves.length, state }, seat, move)));
    moves.push([seat, rules.makeMove(move)]);
    states.push(state);
  }
  return { states, moves, sample: states.filter((each, index) => index % stride === 0 || each === state) };
}

export function testPlayouts(game: Game, kit: Kit, { seeds, stride }: Effort): void {
  const { rules, words } = game;
  const seats = Array.from({ length: rules.seats }, (_, seat) => seat);
  const viewers: Viewer[] = [...seats, 'spectator'];
  const universe = new Map(kit.allMoves.map((move) => [rules.makeMove(move), frozen(move)]));
  const listed = (state: unknown, viewer: Viewer) => rules.legalMoves(rules.view(state, viewer)).map(rules.makeMove);

  for (const [name, options] of Object.entries(kit.options)) {
    describe.each(seeds)(`${game.id}, ${name}, seed %s`, (label) => {
      const seed = `${name} ${label}`;
      let run: ReturnType<typeof playOut>;
      beforeAll(() => {
        run = playOut(game, kit, seed, options, stride);
      });

      test('exactly the seats waited on have moves, and each of those moves is accepted', () => {
        for (const state of run.states) {
          const waiting = rules.waitingOn(state);
          assert.equal(waiting.length === 0, rules.outcome(state) !== undefined);
          assert.deepEqual(listed(state, 'spectator'), []);
          for (const seat of seats) {
            const texts = listed(state, seat);
            assert.equal(texts.length > 0, waiting.includes(seat));
            assert.equal(new Set(texts).size, texts.length, 'no move is listed twice');
            for (const text of texts) {
              assert.ok(universe.has(text), `${text} is missing from the kit`);
              assert.ok(rules.play(state, seat, universe.get(text), new Random(seed)).ok, text);
            }
          }
        }
      });

      test('all other moves are refused with a reason, or only pause', () => {
        const refusals = new Map<unknown, unknown>();
        const random = new Random(seed);
        for (const state of run.sample) {
          for (const seat of seats) {
            const legal = new Set(listed(state, seat));
            for (const [text, move] of universe) {
              const result = rules.play(state, seat, move, random);
              if (!result.ok) refusals.set((result.refusal as { why?: string }).why, result.refusal);
              else if (!legal.has(text)) {
                assert.equal(rules.delivery(move, result.value), 'pause', `${text} is accepted but not listed`);
                assert.deepEqual(result.value, state);
              }
            }
          }
        }
        assert.ok(refusals.size > 0);
        for (const refusal of refusals.values()) {
          for (const language of LANGUAGES) assertFits(words.refusal(refusal, language), 300);
        }
      });

      test('nothing appears or vanishes', () => {
        for (const state of run.states) kit.conserved(state, run.states[0]);
      });

      test.runIf(kit.permuteHidden)('no view depends on what is hidden', () => {
        const random = new Random(seed, 'permute');
        for (const viewer of viewers) {
          let changed = 0;
          for (const state of run.states) {
            const other = kit.permuteHidden?.(state, viewer, random);
            assert.deepEqual(rules.view(other, viewer), rules.view(state, viewer));
            if (!isDeepStrictEqual(other, state)) changed++;
          }
          assert.ok(changed > run.states.length / 2, 'permuteHidden should change the state');
        }
      });

      test('options, states and views are plain JSON', () => {
        const views = run.sample.flatMap((state) => viewers.map((viewer) => rules.view(state, viewer)));
        for (const data of [options, ...run.states, ...views]) assert.deepEqual(JSON.parse(JSON.stringify(data)), data);
      });

      test('the seed and the moves replay the match', () => {
        assert.deepEqual([...replay(rules, { seed, options, moves: run.moves })], run.states);
      });

      test.each(LANGUAGES)('texts fit, and the controls offer exactly the legal moves, in %s', (language) => {
        for (const state of run.sample) {
          const scene = { language, names: longNames(game), outcome: rules.outcome(state) };
          for (const viewer of viewers) {
            const view = frozen(rules.view(state, viewer));
            assertTextsFit(game, view, scene, viewer !== 'spectator');
            assert.deepEqual(movesInControls(game, view, scene), new Set(listed(state, viewer)));
          }
        }
      });
    });
  }
}
